extends: chess
description: The queen also leaps like a knight
rules:
  board: rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR
  pieces.a: {name: amazon, betza: QN}
  promotions: [a, r, b, n]
