# The seed deals one of the 960 starts. Give `shuffle` a number to play that one: 518 is the usual.
extends: chess
description: Chess with shuffled first ranks
rules:
  shuffle: true
