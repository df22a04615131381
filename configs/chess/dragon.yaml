extends: chess
description: Each side may drop a dragon on its first rank
rules:
  board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Dd]
  pieces.d: {name: dragon, betza: BN, value: 8}
  hands: {captures: none, drops: first-rank}
