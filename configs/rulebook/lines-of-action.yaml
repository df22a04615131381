game: rulebook
description: Bring all your pieces together
rules:
  seats: [black, white]
  board: {square: 8, look: chequered}
  start:
    black: [b1-g1, b8-g8]
    white: [a2-a7, h2-h7]
  moves:
    move: {slide: any, distance: pieces-in-line, over: own, capture: may}
  passing: when-stuck
  endings:
    one-group: {win: one-group}
    repetition: {draw: {repeats: 3}}
