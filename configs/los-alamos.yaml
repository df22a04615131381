# The small chess that a computer first played, in 1956.
extends: chess
description: Chess on 6x6, without bishops, double steps or castling
rules:
  # In a full FEN, the - after the side to move takes away the rights to castle.
  board: rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1
  double_step: false
  promotions: [q, r, n]
