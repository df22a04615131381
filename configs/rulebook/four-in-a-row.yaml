game: rulebook
description: Drop discs to connect four in a line
rules:
  parameters:
    width: {value: 7, minimum: 4, maximum: 16, help: Columns}
    height: {value: 6, minimum: 4, maximum: 16, help: Rows}
    line: {value: 4, minimum: 3, maximum: 8, help: Discs in a winning line}
  seats: [red, yellow]
  board: {rectangle: [width, height]}
  pieces: [disc]
  moves:
    drop: {fall: down}
  endings:
    a-line: {win: {line: line}}
    the-board-is-full: {draw: full-board}
