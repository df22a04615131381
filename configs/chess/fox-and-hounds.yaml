extends: chess
description: One fox must slip past four hounds
rules:
  board: 1h1h1h1h/8/8/8/8/8/8/4F3
  pieces:
    k: {royal: none}
    h: {name: hound, betza: mfF}
    f: {name: fox, betza: mF}
  endings.stalemate: {lose: no-move}
  endings.escape: {win: {reach: {white: [a8-h8]}, piece: f}}
