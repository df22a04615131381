extends: shogi
description: Shogi on 6x6
rules:
  board: rbnsgk/5p/6/6/P5/KGSNBR
  promotion_zone: {ranks: 5-6}
