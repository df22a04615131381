extends: xiangqi
description: Xiangqi on 7x7, without a river
rules:
  board: rcnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR
  regions: {palace: {ranks: 1-3, files: c-e}}
  pieces.a: null
  pieces.b: null
  pieces.p.betza: fsW
  pieces.p.moves_in: null
  endings.quiet: {draw: {quiet_moves: 50}}
  endings.perpetual-chase: null
