extends: capablanca
description: Capablanca's pieces, in the order of Grand chess
rules:
  board: rnbqkcabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKCABNR
  castle_files: [b, h]
