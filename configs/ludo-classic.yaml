# As on a plain board without stars: a token is safe only in company.
extends: ludo
description: Ludo with blockades and no safe squares
rules:
  move_each_roll: true
  blockades: true
  safe: []
