game: rulebook
description: Clone or jump, and take over your neighbours
rules:
  seats: [red, blue]
  board: {hexagon: 5, gaps: [e4, d6, f5]}
  pieces: [gem]
  start:
    red: [e1, i5, a9]
    blue: [i1, a5, e9]
  moves:
    clone: {place: {next_to: own}}
    jump: {leap: 2}
  effects:
    infect: {flip: {in: enemy, next_to: moved}}
  passing: when-stuck
  endings:
    no-gem-is-left: {lose: {left: 0}}
    nobody-can-move: {win: no-move, goes_to: more-pieces}
    fifty-moves-without-a-clone: {win: {quiet_moves: 50}, goes_to: more-pieces}
