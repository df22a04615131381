# Small enough for `solve` to play it perfectly at once.
extends: reversi
description: Reversi on a 4x4 board, over in a minute
rules:
  size: 4
