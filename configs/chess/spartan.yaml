# Two kings and one minor piece are a draw at once; Fairy-Stockfish plays that on.
extends: chess
description: The Persian army of chess against Spartans with two kings
rules:
  board: lgkcckwl/hhhhhhhh/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1
  pieces:
    k: {royal: together, limit: 2}
    g: {name: general, betza: RF, value: 7}
    w: {name: warlord, betza: BN, value: 8}
    l: {name: lieutenant, betza: FAsmW, value: 3}
    c: {name: captain, betza: WD, value: 3}
    h: {name: hoplite, betza: fmFfcWifmA, value: 1, promotes: true, resets_quiet_moves: true}
  promotions: {white: [q, r, b, n], black: [k, g, w, l, c]}
  en_passant: false
