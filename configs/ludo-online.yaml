# As it is often played on phones.
extends: ludo
description: Ludo with a bonus roll for a capture or a token home
rules:
  move_each_roll: true
  bonus_roll: [capture, home]
