extends: chess
description: The players set up their own first ranks
rules:
  board: 8/pppppppp/8/8/8/8/PPPPPPPP/8[KQRRBBNNkqrrbbnn]
  hands: {captures: none, drops: first-rank, must_drop: true}
  pieces:
    k: {royal: each}
    b: {drop: {both_colours: true}}
  promotions: [q, r, b, n]
  castling: {dropped: e}
