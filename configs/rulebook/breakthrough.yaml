game: rulebook
description: Get a pawn to the far side
rules:
  parameters:
    size: {value: 8, minimum: 5, maximum: 16, help: Squares along each side}
  seats: [white, black]
  board: {square: size, look: chequered}
  pieces: [pawn]
  start: {pawn: {ranks: 1-2}}
  moves:
    advance: {step: forward}
    attack: {step: forward-diagonal, capture: may}
  endings:
    a-pawn-is-through: {win: {reach: far-rank}}
    no-pawn-can-move: {lose: no-move}
