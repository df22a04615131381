format: 1
extends: reversi
description: Every key of the first format
rules:
  size: 4
position: "-----OX--XO----- O"
play: {on_quit: score, on_illegal: lose}
rewards: {leaderboard: share, table: sample, xp: {2: [4, 1]}}
