# The game by the usual rules. Copy this file to start a variant of your own;
# `parlor describe reversi` lists the options.
game: reversi
description: Flank discs to turn them over, on the classic 8x8 board
rules:
  # size: 8  # 4 to 26
