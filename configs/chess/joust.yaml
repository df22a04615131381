extends: chess
description: Two knights, and each square that they leave is gone
rules:
  board: 8/8/8/4n3/3N4/8/8/8
  pieces:
    k: {royal: none}
    n: {name: knight, betza: mN, glyph: ♞}
  walls: {placed: origin}
  endings.stalemate: {lose: no-move}
