extends: isolation
description: Isolation on 7x7
rules:
  board: 3p3/7/7/7/7/7/3P3
  walls.in: [a1-c1, e1-g1, a2-g6, a7-c7, e7-g7]
