extends: chess
description: Pawns may step twice from anywhere
rules:
  double_step: board
