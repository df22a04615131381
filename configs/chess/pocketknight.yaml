extends: chess
description: Each side has a third knight to drop
rules:
  board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn]
  hands: {captures: none}
