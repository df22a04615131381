# Also called reversed Othello. Corners are now the squares to avoid.
extends: reversi
description: Reversi in which the seat with fewer discs wins
rules:
  goal: fewest
