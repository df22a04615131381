extends: chess
description: Every way to join a rook, a bishop and a knight
rules:
  board: cmqgkbnr/pppppppp/8/8/8/8/PPPPPPPP/CMQGKBNR
  pieces:
    c: {name: chancellor, betza: RN, value: 9}
    m: {name: minister, betza: BN, value: 8}
    g: {name: general, betza: QN, value: 12}
  castling: {rooks: [r, c]}
