game: rulebook
description: Join your two sides of a board of hexagons
rules:
  parameters:
    size: {value: 11, minimum: 2, maximum: 22, help: Cells along each side}
  seats:
    red: {home: top}
    blue: {home: left}
  board: {rhombus: size}
  pieces: [stone]
  moves:
    put: {place: board}
  swap: true
  endings:
    two-sides-are-joined: {win: {connect: [first-rank, far-rank]}}
