# The largest board: the files use up the alphabet.
extends: reversi
description: Reversi on a 26x26 board
rules:
  size: 26
