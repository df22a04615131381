extends: shogi
description: Shogi on 10x10, with a queen and the knights of chess
rules:
  board: lnsgkqgsnl/1r6b1/pppppppppp/10/10/10/10/PPPPPPPPPP/1B6R1/LNSGQKGSNL
  pieces.q: {glyph: 妃, value: 15}
  pieces.n: {glyph: 桂, value: 5}
  pieces.l: {name: lance, betza: vR, glyph: 香, value: 5}
  promotion_zone: {ranks: 8-10}
