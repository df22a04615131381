game: rulebook
description: Thirteen geese try to pen in one fox
rules:
  seats: {geese: {colour: white}, fox: {colour: orange}}
  board: {look: points, directions: orthogonal}
  pieces: {goose: {seat: geese}, fox: {seat: fox}}
  start: |
    - - . . . - -
    - - . . . - -
    . . . . . . .
    . . . f . . .
    g g g g g g g
    - - g g g - -
    - - g g g - -
  moves:
    step: {step: any}
    snatch: {piece: fox, hop: any, capture: must, chain: may}
  endings:
    too-few-geese: {lose: {left: 5, piece: goose}}
    no-move: {lose: no-move}
    repetition: {draw: {repeats: 3}}
