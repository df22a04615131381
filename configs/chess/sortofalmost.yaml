extends: almost
description: White has a chancellor, and Black a queen
rules:
  board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR
  promotions: {white: [c, r, b, n], black: [q, r, b, n]}
