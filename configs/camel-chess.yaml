# A larger board with four gaps, and a piece of its own.
extends: chess
description: Chess on 10x10, with camels and four gaps
rules:
  # The first field of a FEN: capitals are White's, a number counts empty squares, * is a gap.
  board: rcnbqkbncr/pppppppppp/10/10/2*4*2/2*4*2/10/10/PPPPPPPPPP/RCNBQKBNCR
  pieces:
    # A long knight: three squares one way and one aside.
    c: {name: camel, leaps: [[3, 1]], value: 3}
