game: rulebook
description: Every move captures; the last to move wins
rules:
  parameters:
    width: {value: 5, minimum: 2, maximum: 16, help: Files}
    height: {value: 6, minimum: 2, maximum: 16, help: Ranks}
  seats: [white, black]
  board: {rectangle: [width, height]}
  pieces: [stone]
  start: {white: light, black: dark}
  moves:
    clobber: {step: orthogonal, capture: must}
  endings:
    no-move: {lose: no-move}
