extends: chess
description: Chess on 10x10, in which pawns promote to captured pieces
rules:
  board: r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R
  pieces:
    a: {name: cardinal, betza: BN, value: 8, limit: 1}
    c: {name: marshal, betza: RN, value: 9, limit: 1}
    q: {limit: 1}
    r: {limit: 2}
    b: {limit: 2}
    n: {limit: 2}
    p: {promotes: {forced: false}}
  promotion_zone: {ranks: 8-10}
  stranding: false
  castling: false
