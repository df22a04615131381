game: rulebook
description: An Irish tafl game; the king runs for a corner
rules:
  seats: {attackers: {colour: black}, defenders: {colour: white}}
  board: {square: 7, directions: orthogonal}
  pieces: {man: {}, king: {seat: defenders, glyph: ♚}}
  regions:
    throne: d4
    refuges: corners
    empty-throne: {in: throne, except: king}
    seated-king: {in: throne, piece: king}
  start: |
    . . . a . . .
    . . . a . . .
    . . . d . . .
    a a d K d a a
    . . . d . . .
    . . . a . . .
    . . . a . . .
  moves:
    march: {slide: any, piece: man, to: {except: [throne, refuges]}}
    flee: {slide: any, piece: king, to: {except: throne}}
  effects:
    flank: {capture: {flanked: 1, against: [own, refuges, empty-throne], except: seated-king}}
    siege: {capture: {surrounded: seated-king, against: attackers}}
  endings:
    the-king-escapes: {win: {reach: refuges, piece: king}}
    the-king-is-taken: {lose: {left: 0, piece: king}}
    no-move: {lose: no-move}
    repetition: {draw: {repeats: 3}}
