extends: chess
description: Chess on a round board
rules:
  board: "****qk****/**rnbbnr**/*pppppppp*/*8*/10/10/*8*/*PPPPPPPP*/**RNBBNR**/****QK****"
  promotion_zone:
    white: [a6, b8, c9, d9, e10, f10, g9, h9, i8, j6]
    black: [a5, b3, c2, d2, e1, f1, g2, h2, i3, j5]
  castling: false
