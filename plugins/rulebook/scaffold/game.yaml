# A whole game. Change any line, and then try it:
#   parlor check @NAME@.yaml      finds faults, and rules that never apply
#   parlor play @NAME@.yaml       against a bot; add --watch to see your changes at once
#   parlor balance @NAME@.yaml    asks whether it is fair
# `parlor describe @NAME@.yaml` reads the rules back in words, and lists every key.
game: rulebook
description: Make a line of stones
rules:
  # Numbers of your own. Players may change them: --set size=8
  parameters:
    size: {value: 6, minimum: 4, maximum: 12, help: Squares along each side}
    line: {value: 4, minimum: 3, maximum: 6, help: Stones in a winning line}

  # One to four seats, in the order of their turns.
  seats: [black, white]

  # Or {rectangle: [7, 6]}, {hexagon: 5}, {rhombus: 11}, or the lines of a graph.
  board: {square: size}

  pieces: [stone]

  # On a turn, a seat makes one of these. Others are step, slide, hop, leap, fall, fly and remove.
  moves:
    put: {place: board}

  # What follows a move by itself. Take the signs away to capture a stone between two of yours.
  # effects:
  #   trap: {capture: {flanked: 1}}

  # They are tried in this order. The name is the reason that players are given.
  endings:
    a-line: {win: {line: line}}
    the-board-is-full: {draw: full-board}
