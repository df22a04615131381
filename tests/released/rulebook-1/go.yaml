game: rulebook
description: Go on a small board, with area scoring
rules:
  parameters:
    size: {value: 9, minimum: 2, maximum: 19, help: Points along each side}
    komi: {value: 7, minimum: -50, maximum: 50, help: Extra points of white}
  seats: [black, white]
  board: {square: size, look: points, directions: orthogonal}
  regions: {territory: {surrounded: empty, against: own}}
  pieces: [stone]
  moves:
    put: {place: board, never: {some: {in: moved, surrounded: own}}}
  effects:
    capture: {capture: {surrounded: enemy}}
  passing: true
  repetition: forbidden
  scoring: {count: [own, territory], bonus: {white: komi}}
  endings:
    two-passes: {win: two-passes, goes_to: higher-score}
  draws_go_to: white
