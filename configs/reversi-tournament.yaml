# A game that ends early is scored as if the winner had filled the board.
extends: reversi
description: Reversi in which empty squares count for the winner
rules:
  empty_squares: winner
