game: rulebook
description: Push six marbles off the board
rules:
  seats: [black, white]
  board: {hexagon: 5}
  pieces: [marble]
  start: wwwww/wwwwww/2www2/8/9/8/2bbb2/bbbbbb/bbbbb
  regions:
    row: {next_to: origin, along: [left, right], except: moved}
    rise: {next_to: origin, along: [up-right, down-left], except: moved}
    fall: {next_to: origin, along: [up-left, down-right], except: moved}
  moves:
    one: {step: any}
    push-one: {step: any, push: {own: 1-2, enemy: 1}}
    push-two: {step: any, push: {own: 2, enemy: 2}}
    row-2: {step: any, straight: true, optional: true, from: row, after: one}
    row-3: {step: any, straight: true, optional: true, from: row, after: row-2}
    rise-2: {step: any, straight: true, optional: true, from: rise, after: one}
    rise-3: {step: any, straight: true, optional: true, from: rise, after: rise-2}
    fall-2: {step: any, straight: true, optional: true, from: fall, after: one}
    fall-3: {step: any, straight: true, optional: true, from: fall, after: fall-2}
  scoring: {captures: 1}
  endings:
    six-are-out: {win: {score: 6}}
    no-move: {lose: no-move}
    nothing-happens: {draw: {quiet_moves: 200}}
