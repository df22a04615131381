extends: chess
description: Antichess with castling
rules:
  pieces.k: {royal: none}
  promotions: [q, r, b, n, k]
  captures: {forced: true}
  endings.stalemate: {win: no-move}
  endings.no-pieces-left: {win: {left: 0}}
