# House rules from Sweden's Fia.
extends: ludo
description: Ludo in which a 1 enters too, and tokens bounce at home
rules:
  move_each_roll: true
  enter_on: [1, 6]
  finish: bounce
  safe: []
  three_sixes: roll-on
