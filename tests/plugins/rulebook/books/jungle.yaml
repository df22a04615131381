game: rulebook
description: Dou Shou Qi; enter the other den
rules:
  seats: [red, blue]
  board: {rectangle: [7, 9], directions: orthogonal}
  pieces: {rat: {letter: R}, cat: {letter: C}, wolf: {letter: W}, dog: {letter: D}, leopard: {letter: P}, tiger: {letter: T}, lion: {letter: L}, elephant: {letter: E}}
  start: |
    bL . . . . . bT
    . bD . . . bC .
    bR . bP . bW . bE
    . . . . . . .
    . . . . . . .
    . . . . . . .
    rE . rW . rP . rR
    . rC . . . rD .
    rT . . . . . rL
  regions:
    water: [b4-c6, e4-f6]
    den: {red: d1, blue: d9}
    goal: {red: d9, blue: d1}
    traps: {red: [c1, e1, d2], blue: [c9, e9, d8]}
    free: {in: empty, except: [water, den]}
    swimmer: {in: water, piece: rat}
  moves:
    rat: {piece: rat, step: orthogonal, from: {except: water}, capture: may, to: {in: [empty, rat, elephant, traps], except: [den, swimmer]}}
    swim: {piece: rat, step: orthogonal, from: water, capture: may, to: [empty, water]}
    cat: {piece: cat, step: orthogonal, capture: may, to: {in: [empty, traps, rat, cat], except: [water, den]}}
    wolf: {piece: wolf, step: orthogonal, capture: may, to: {in: [empty, traps, rat, cat, wolf], except: [water, den]}}
    dog: {piece: dog, step: orthogonal, capture: may, to: {in: [empty, traps, rat, cat, wolf, dog], except: [water, den]}}
    leopard: {piece: leopard, step: orthogonal, capture: may, to: {in: [empty, traps, rat, cat, wolf, dog, leopard], except: [water, den]}}
    tiger: {piece: tiger, step: orthogonal, capture: may, to: {in: [empty, traps, rat, cat, wolf, dog, leopard, tiger], except: [water, den]}}
    tiger-across: {piece: tiger, slide: sideways, distance: 3, from: [a4-a6, d4-d6, g4-g6], capture: may, to: [empty, rat, cat, wolf, dog, leopard, tiger]}
    tiger-along: {piece: tiger, slide: [up, down], distance: 4, from: [b3-c3, e3-f3, b7-c7, e7-f7], capture: may, to: [empty, rat, cat, wolf, dog, leopard, tiger]}
    lion: {piece: lion, step: orthogonal, capture: may, to: {in: [empty, traps, rat, cat, wolf, dog, leopard, tiger, lion], except: [water, den]}}
    lion-across: {piece: lion, slide: sideways, distance: 3, from: [a4-a6, d4-d6, g4-g6], capture: may, to: [empty, rat, cat, wolf, dog, leopard, tiger, lion]}
    lion-along: {piece: lion, slide: [up, down], distance: 4, from: [b3-c3, e3-f3, b7-c7, e7-f7], capture: may, to: [empty, rat, cat, wolf, dog, leopard, tiger, lion]}
    elephant: {piece: elephant, step: orthogonal, capture: may, to: {in: [empty, traps, cat, wolf, dog, leopard, tiger, lion, elephant], except: [water, den]}}
  endings:
    the-den-is-entered: {win: {reach: goal}}
    no-move-is-left: {lose: no-move}
    repetition: {draw: {repeats: 3}}
