extends: almost
description: White's knights against Black's bishops
rules:
  board: rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR
  promotions: {white: [c, r, n], black: [q, r, b]}
