# The rules of the module `ataxx`, and its words for each ending.
game: rulebook
rules:
  seats: [blue, red]
  board: {square: 7}
  regions:
    near: {next_to: own}
    in-reach: {in: empty, next_to: [own, near]}
  start: {blue: [a7, g1], red: [a1, g7]}
  moves:
    clone: {place: {next_to: own}}
    jump: {leap: 2}
  effects:
    infect: {flip: {next_to: moved}}
  endings:
    the-board-is-full: {win: full-board, goes_to: more-pieces}
    blue-has-no-piece: {lose: {left: 0}, by: blue}
    red-has-no-piece: {lose: {left: 0}, by: red}
    blue-has-no-move: {win: {none: in-reach}, by: blue, goes_to: more-pieces}
    red-has-no-move: {win: {none: in-reach}, by: red, goes_to: more-pieces}
    100-moves-without-a-clone: {draw: {quiet_moves: 50}}
