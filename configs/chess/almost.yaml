extends: chess
description: A chancellor takes the queen's place
rules:
  board: rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR
  pieces.c: {name: chancellor, betza: RN, value: 9}
  promotions: [c, r, b, n]
