extends: chess
description: Pawns may also step back, as far as their second rank
rules:
  pieces.p:
    name: pawn
    betza: fbmWfceFifmnD
    stays_in: {ranks: 2-8}
    resets_quiet_moves: false
