game: rulebook
description: Hawaiian hopping; the last to move wins
rules:
  parameters:
    size: {value: 8, minimum: 4, maximum: 16, help: Pits along each side}
  seats: [black, white]
  board: {square: size, directions: orthogonal}
  regions: {openings: [centre, corners]}
  pieces: [stone]
  start: {black: dark, white: light}
  moves:
    open: {remove: {in: openings, except: enemy}, by: black, when: {turn: 1}}
    answer: {remove: {in: own, next_to: empty}, by: white, when: {turn: 1}}
    hop: {hop: any, capture: must, chain: may, straight: true, when: {turn: 2+}}
  endings:
    no-move: {lose: no-move}
