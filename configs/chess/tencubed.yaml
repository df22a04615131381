extends: chess
description: Chess on 10x10, with ten kinds of piece
rules:
  board: 2cwamwc2/1rnbqkbnr1/pppppppppp/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1/2CWAMWC2
  pieces:
    a: {name: archbishop, betza: BN, value: 8}
    m: {name: marshal, betza: RN, value: 9}
    c: {name: champion, betza: DAW}
    w: {name: wizard, betza: CF}
  promotions: [q, m, a]
  castling: false
