# The rules of the module `reversi`, and its words for each ending.
game: rulebook
rules:
  seats: [black, white]
  board: {square: 8}
  start: {black: [d5, e4], white: [d4, e5]}
  moves:
    put: {place: board, must: flip}
  effects:
    flip: {flip: flanked}
  passing: when-stuck
  endings:
    the-board-is-full: {win: full-board, goes_to: more-pieces}
    neither-seat-can-move: {win: no-move, goes_to: more-pieces}
