# A variant: the game with other options. `parlor describe @NAME@` lists them all.
game: @NAME@
description: Three in a line on a 3x3 board
rules:
  size: 3
  line: 3
