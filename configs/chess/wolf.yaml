extends: chess
description: Chess on 8x10, with a wolf, a fox, a nightrider and sergeants
rules:
  board: qwfrbbnk/pssppssp/1pp2pp1/8/8/8/8/1PP2PP1/PSSPPSSP/KNBBRFWQ
  pieces:
    w: {name: wolf, betza: RN, value: 9}
    f: {name: fox, betza: BN, value: 8}
    n: {name: nightrider, betza: NN, glyph: ♞}
    s: {name: sergeant, betza: fKifmnD, promotes: true, resets_quiet_moves: true}
    p: {promotes: {to: [q, w, f, r, b, +p]}}
    +p: {name: elephant, betza: NNQ}
  promotions: [q, w, f, r, b]
  double_step: {white: [a2-h2, b3, c3, f3, g3], black: [a9-h9, b8, c8, f8, g8]}
  castling: false
