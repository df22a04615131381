extends: capablanca
description: Capablanca's pieces, with every pawn guarded at the start
rules:
  board: rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR
