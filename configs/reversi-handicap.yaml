# The weaker player takes Black.
extends: reversi
description: Reversi in which Black starts with two corners
rules:
  handicap: 2  # 1 to 4: a1, h8, h1, a8
