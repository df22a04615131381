game: rulebook
description: Exactly five in a line
rules:
  parameters:
    size: {value: 15, minimum: 5, maximum: 22, help: Points along each side}
    line: {value: 5, minimum: 3, maximum: 8, help: Stones in a winning line}
  seats: [black, white]
  board: {square: size, look: points}
  pieces: [stone]
  moves:
    put: {place: board}
  endings:
    a-line: {win: {line: line, exactly: true}}
    the-board-is-full: {draw: full-board}
