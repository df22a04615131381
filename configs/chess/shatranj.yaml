extends: chess
description: The medieval chess of Persia and the Arab world
rules:
  board: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR
  pieces:
    b: {name: alfil, betza: A, glyph: ♝, value: 1}
    q: {name: ferz, betza: F, glyph: ♛, value: 2}
  promotions: [q]
  double_step: false
  castling: false
  endings.stalemate: {lose: no-move}
  endings.bare-king: {lose: {left: 1, rival_has: 2, reply: true}}
  endings.quiet: {draw: {quiet_moves: 70}}
