game: rulebook
description: Move a queen and shoot an arrow; the last to move wins
rules:
  seats: [white, black]
  board: {square: 10, look: chequered}
  pieces: {amazon: {glyph: ♛}}
  start:
    white: [a4, d1, g1, j4]
    black: [a7, d10, g10, j7]
  moves:
    move: {slide: any}
    shoot: {place: {seen_from: moved}, piece: wall, after: move}
  endings:
    no-move: {lose: no-move}
