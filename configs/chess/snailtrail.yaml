extends: isolation
description: Each snail leaves a wall behind it
rules:
  board: 6p/7/7/7/7/7/P6
  pieces.p.name: snail
  walls: {placed: origin}
