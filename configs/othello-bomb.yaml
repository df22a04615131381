# Six bombs, whose squares and kinds the seed picks. To choose the kinds, write
# `counts: {evil: 1, nice: 3}` under `rules`; to choose the squares too, `place: {evil: [c3]}`.
game: othello-bomb
description: Reversi with six bombs hidden under the empty squares
rules:
  # size: 8  # 4 to 26
play:
  on_quit: score  # quitting ends the game, and the discs are counted
rewards:
  leaderboard: share   # each winner's best share of the board
  table: othello-bomb  # the variants that extend this one share its leaderboard
