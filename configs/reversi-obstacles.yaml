# An obstacle holds no disc and closes no run, so the squares beside it are harder to flip.
extends: reversi
description: Reversi around four obstacles
rules:
  obstacles: [b2, g2, b7, g7]  # rank 1 is the top row
