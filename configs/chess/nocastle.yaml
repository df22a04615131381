extends: chess
description: Chess without castling
rules:
  castling: false
