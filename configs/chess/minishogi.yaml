extends: shogi
description: Shogi on 5x5
rules:
  board: rbsgk/4p/5/P4/KGSBR
  promotion_zone: far-rank
  endings.repetition: {win: {repeats: 4}, goes_to: black}
