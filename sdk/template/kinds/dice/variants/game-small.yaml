# A variant: the game with other options. `parlor describe @NAME@` lists them all.
game: @NAME@
description: A race to 20
rules:
  goal: 20
