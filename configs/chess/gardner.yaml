extends: chess
description: Chess on 5x5
rules:
  board: rnbqk/ppppp/5/PPPPP/RNBQK
  double_step: false
  castling: false
