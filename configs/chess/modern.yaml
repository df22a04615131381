extends: chess
description: Chess on 9x9, with a minister
rules:
  board: rnbqkmbnr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBMKQBNR
  pieces.m: {name: minister, betza: BN, value: 8}
