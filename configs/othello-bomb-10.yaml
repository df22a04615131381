# A longer game, in which one bomb decides less.
extends: othello-bomb
description: Reversi with hidden bombs, on a 10x10 board
rules:
  size: 10
