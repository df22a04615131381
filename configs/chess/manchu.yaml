extends: xiangqi
description: Xiangqi in which Red has one banner for its chariots, horses and cannons
rules:
  board: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2
  pieces.m: {name: banner, betza: RcpRnN, glyph: 旗, value: 20}
  endings.quiet: {draw: {quiet_moves: 50}}
  endings.perpetual-chase: null
