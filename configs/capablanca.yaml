# Capablanca's chess adds two files, and two pieces that each join a knight to a slider.
extends: chess
description: Chess on 10x8, with an archbishop and a chancellor
rules:
  board: rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR
  pieces:
    a: {name: archbishop, betza: BN, value: 8}
    c: {name: chancellor, betza: RN, value: 9}
  castle_files: [c, i]  # the king goes three squares, not two
