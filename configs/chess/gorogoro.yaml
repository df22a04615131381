extends: shogi
description: Shogi on 5x6, with golds, silvers and pawns
rules:
  board: sgkgs/5/1ppp1/1PPP1/5/SGKGS
  promotion_zone: {ranks: 5-6}
