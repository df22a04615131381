game: rulebook
description: Move the neutron, then a soldier; bring the neutron home
rules:
  seats: [white, black]
  board: {square: 5}
  pieces: [soldier]
  regions: {homes: [first-rank, far-rank]}
  start: {soldier: first-rank, wall: c3}
  moves:
    open: {slide: any, distance: farthest, by: white, when: {turn: 1}, forced: true}
    neutron: {slide: any, distance: farthest, piece: wall}
    soldier: {slide: any, distance: farthest, after: neutron, unless: {some: {in: homes, piece: wall}}}
  endings:
    the-neutron-is-home: {win: {some: {in: first-rank, piece: wall}}}
    the-neutron-is-stuck: {lose: no-move}
