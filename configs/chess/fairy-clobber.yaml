extends: chess
description: Every move captures a neighbour; the last to move wins
rules:
  board: PpPpP/pPpPp/PpPpP/pPpPp/PpPpP/pPpPp
  pieces:
    k: {royal: none}
    p: {name: stone, betza: cW, glyph: ●, promotes: false}
  endings.stalemate: {lose: no-move}
