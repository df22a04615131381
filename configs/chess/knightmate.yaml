extends: chess
description: The king leaps like a knight, and the knights step like kings
rules:
  board: rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR
  pieces:
    k: {betza: N, glyph: ♞}
    m: {name: commoner, betza: K, glyph: ♚}
  promotions: [m, q, r, b]
