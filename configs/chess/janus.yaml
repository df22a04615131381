extends: chess
description: Chess on 10x8, with two archbishops
rules:
  board: rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR
  pieces.j: {name: janus, betza: BN, value: 8}
  castle_files: [b, i]
