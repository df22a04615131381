extends: chess
description: After each move you move the duck, which blocks both sides
rules:
  pieces.k: {royal: none}
  walls: {placed: duck}
  endings.king-captured: {lose: {left: 0, piece: k}}
  endings.stalemate: {win: no-move}
