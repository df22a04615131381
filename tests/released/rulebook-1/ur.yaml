game: rulebook
description: The Royal Game of Ur, by Finkel's rules
rules:
  seats: [white, black]
  board:
    lines:
      - [d1, c1, b1, a1, a2, b2, c2, d2, e2, f2, g2, h2, h1, g1]
      - [d3, c3, b3, a3, a2, b2, c2, d2, e2, f2, g2, h2, h3, g3]
      - [a5, b5, c5, d5, e5, f5, g5]
      - [a6, b6, c6, d6, e6, f6, g6]
  pieces: [man]
  dice: {faces: [0, 1], count: 4}
  passing: when-stuck
  regions:
    rosette: [a1, a3, d2, g1, g3]
    plain: {except: rosette}
    track: {white: a1-h2, black: a2-h3}
    safe: {in: d2, except: empty}
    goal: {white: a5-g5, black: a6-g6}
    free: {in: goal, except: own}
    later: {next_to: free, along: onward}
    next-goal: {in: free, except: later}
  # Men that are borne off wait on a spare row, and none enters while seven are on the board.
  moves:
    enter-1: {place: {white: d1, black: d3}, when: {die: 1}, unless: {some: own, count: 7}}
    enter-2: {place: {white: c1, black: c3}, when: {die: 2}, unless: {some: own, count: 7}}
    enter-3: {place: {white: b1, black: b3}, when: {die: 3}, unless: {some: own, count: 7}}
    enter-4: {place: {white: a1, black: a3}, when: {die: 4}, unless: {some: own, count: 7}}
    run: {slide: onward, distance: die, over: board, capture: may, to: {in: track, except: safe}}
    off-1: {fly: next-goal, from: [g1, g3], when: {die: 1}}
    off-2: {fly: next-goal, from: [h1, h3], when: {die: 2}}
    off-3: {fly: next-goal, from: h2, when: {die: 3}}
    off-4: {fly: next-goal, from: g2, when: {die: 4}}
  effects:
    again: {extra_turn: true, when: {some: {in: moved, except: plain}}}
  endings:
    all-are-home: {win: {reach: goal, count: 7}}
