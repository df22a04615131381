extends: chess
description: The medieval German chess, on 12x8
rules:
  board: rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR
  pieces:
    b: {name: courier}
    e: {name: alfil, betza: A}
    f: {name: ferz, betza: F}
    m: {name: sage, betza: K}
    w: {name: jester, betza: W}
  promotions: [f]
  double_step: false
  castling: false
  endings.stalemate: {lose: no-move}
  endings.bare-king: {lose: {left: 1, rival_has: 2, reply: true}}
