# Red moves first, and is White here.
extends: chess
description: Chinese chess, with cannons, a river and two palaces
rules:
  style: xiangqi
  board: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
  regions:
    palace: {ranks: 1-3, files: d-f}
    home: {ranks: 1-5}
    over-the-river: {ranks: 6-10}
  pieces:
    k: {name: general, betza: W, stays_in: palace, glyph: [帥, 將]}
    a: {name: advisor, betza: F, stays_in: palace, glyph: [仕, 士], value: 2}
    b: {name: elephant, betza: nA, stays_in: home, glyph: [相, 象], value: 2}
    n: {name: horse, betza: nN, glyph: [傌, 馬], value: 4}
    r: {name: chariot, glyph: [俥, 車], value: 9}
    c: {name: cannon, betza: mRcpR, glyph: [炮, 砲], value: 5}
    p:
      name: soldier
      betza: fW
      moves_in: {over-the-river: sW}
      glyph: [兵, 卒]
      promotes: false
      resets_quiet_moves: false
  checks: {facing: false}
  castling: false
  endings.stalemate: {lose: no-move}
  endings.quiet: {draw: {quiet_moves: 50, most_checks: 10}}
  endings.perpetual-check: {lose: perpetual-check}
  endings.perpetual-chase: {lose: perpetual-chase}
