extends: chess
description: Chess on 9x9, with a chancellor
rules:
  board: rnbqkcnbr/ppppppppp/9/9/9/9/9/PPPPPPPPP/RNBQKCNBR
  pieces.c: {name: chancellor, betza: RN, value: 9}
