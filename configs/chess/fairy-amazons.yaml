extends: chess
description: Move a queen and shoot an arrow; the last to move wins
rules:
  board: 3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3
  pieces:
    k: {royal: none}
    q: {name: amazon, betza: mQ, glyph: ♛}
  walls: {placed: arrow}
  endings.stalemate: {lose: no-move}
