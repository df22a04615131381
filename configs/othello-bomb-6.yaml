# The same six bombs among far fewer squares.
extends: othello-bomb
description: Reversi with hidden bombs, on a crowded 6x6 board
rules:
  size: 6
