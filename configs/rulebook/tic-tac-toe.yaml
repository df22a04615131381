game: rulebook
description: Three in a line on a board of nine
rules:
  seats: [x, o]
  board: {square: 3}
  pieces: [mark]
  moves:
    mark: {place: board}
  endings:
    three-in-a-line: {win: {line: 3}}
    the-board-is-full: {draw: full-board}
