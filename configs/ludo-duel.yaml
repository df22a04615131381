# Two seats sit opposite each other.
extends: ludo
description: Ludo for two
rules:
  players: 2
