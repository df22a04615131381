extends: chess
description: The chess of the Maldives, without castling or double steps
rules:
  castling: false
  double_step: false
