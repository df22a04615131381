# House rules from Parchis, on Ludo's board.
extends: ludo
description: Ludo in which a 5 enters, and three sixes cost a token
rules:
  move_each_roll: true
  enter_on: [5]
  blockades: true
  three_sixes: send-back
