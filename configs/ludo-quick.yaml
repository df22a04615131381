# Half the tokens make a game about half as long.
extends: ludo
description: Ludo with two tokens each
rules:
  tokens: 2
