game: rulebook
description: Make five in a line, or capture five pairs
rules:
  parameters:
    size: {value: 19, minimum: 7, maximum: 21, help: Points along each side}
  seats: [white, black]
  board: {square: size, look: points}
  pieces: [stone]
  moves:
    open: {place: centre, when: {none: enemy, turn: 1}, forced: true}
    put: {place: board}
  effects:
    pair: {capture: {flanked: 2}}
  scoring: {captures: 1}
  endings:
    five-in-a-line: {win: {line: 5}}
    five-pairs: {win: {score: 10}}
    the-board-is-full: {draw: full-board}
