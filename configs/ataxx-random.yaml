# Another symmetric board in each game, as the arcade machine had.
extends: ataxx
description: Ataxx around eight obstacles that the seed lays
rules:
  random_obstacles: 8
