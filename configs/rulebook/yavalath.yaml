game: rulebook
description: Four in a line wins, but three loses
rules:
  parameters:
    size: {value: 5, minimum: 3, maximum: 11, help: Cells along each side}
  seats: [white, black]
  board: {hexagon: size}
  pieces: [stone]
  moves:
    put: {place: board}
  swap: true
  endings:
    four-in-a-line: {win: {line: 4}}
    three-in-a-line: {lose: {line: 3}}
    the-board-is-full: {draw: full-board}
