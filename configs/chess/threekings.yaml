extends: chess
description: Each side has three kings, and loses with the first
rules:
  board: knbqkbnk/pppppppp/8/8/8/8/PPPPPPPP/KNBQKBNK
  pieces.k: {royal: none}
  castling: false
  endings.king-lost: {lose: {left: 2, piece: k}}
