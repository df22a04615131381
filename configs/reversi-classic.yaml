# The rules of the 1880s, before Othello fixed the start.
extends: reversi
description: Reversi in which the seats place the first four discs
rules:
  opening: free
