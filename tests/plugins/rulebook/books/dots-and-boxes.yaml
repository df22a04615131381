game: rulebook
description: Draw a line; close a box to score it and go again
rules:
  seats: [red, blue]
  board: {directions: orthogonal}
  pieces: [line]
  start: |
    - . - . - . -
    . # . # . # .
    - . - . - . -
    . # . # . # .
    - . - . - . -
    . # . # . # .
    - . - . - . -
  regions:
    gap: {in: empty, except: dark}
    open: {next_to: gap}
  moves:
    draw: {place: light}
  # A box is a wall, which is cleared once no gap is beside it. A line may close one on each side.
  effects:
    box: {capture: {in: wall, except: open, next_to: moved, along: [up, right]}}
    other-box: {capture: {in: wall, except: open}}
    point: {score: 1, when: box}
    other-point: {score: 1, when: other-box}
    again: {extra_turn: true, when: box}
    other-again: {extra_turn: true, when: other-box}
  endings:
    all-lines-are-drawn: {win: {none: gap}, goes_to: higher-score}
