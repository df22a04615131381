# No piece lands on an obstacle, but a jump may pass over one.
extends: ataxx
description: Ataxx around four obstacles
rules:
  obstacles: [c3, e3, c5, e5]  # rank 1 is the bottom row
