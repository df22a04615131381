# A variant: the game with other options. `parlor describe @NAME@` lists them all.
game: @NAME@
description: Three cards each
rules:
  cards: 3
