# A position that nobody can win is such a draw at once; Fairy-Stockfish plays it on.
extends: chess
description: Chess in which a draw is a win for Black
rules:
  draws_go_to: black
