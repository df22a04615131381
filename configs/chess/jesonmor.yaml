extends: chess
description: Mongolian knights race to hold the centre for a turn
rules:
  board: nnnnnnnnn/9/9/9/9/9/9/9/NNNNNNNNN
  pieces.k: {royal: none}
  endings.stalemate: {lose: no-move}
  endings.centre: {win: {reach: e5, piece: n, hold: true}}
