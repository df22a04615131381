extends: chess
description: Chess on 10x8, with two centaurs
rules:
  board: rcnbqkbncr/pppppppppp/10/10/10/10/PPPPPPPPPP/RCNBQKBNCR
  pieces.c: {name: centaur, betza: KN}
  castle_files: [c, i]
