extends: shogi
description: Shogi on 8x8, in which pieces must promote
rules:
  board: 1nbgkgn1/1r4b1/pppppppp/8/8/PPPPPPPP/1B4R1/1NGKGBN1
  pieces.n: {name: knight, betza: ffNsW, glyph: 桂, value: 4, promotes: {forced: true}}
  pieces.p.promotes: {forced: true}
  pieces.b.promotes: {forced: true}
  pieces.r.promotes: {forced: true}
  promotion_zone: {ranks: 6-8}
