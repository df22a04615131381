extends: chess
description: Chess played from corner to corner
rules:
  board: knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK
  castling: false
  pieces.p: {name: pawn, betza: mflFcflW}
  promotion_zone: {white: [a5-a8, b8-d8], black: [e1-h1, h2-h4]}
