extends: chess
description: Chess with a rank of pieces that hop
rules:
  board: rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR
  pieces.g: {name: grasshopper, betza: gQ, value: 2}
  double_step: false
