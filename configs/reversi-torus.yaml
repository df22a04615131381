# Without edges and corners, no disc is safe for long.
extends: reversi
description: Reversi on a board that wraps around
rules:
  wrap: true
