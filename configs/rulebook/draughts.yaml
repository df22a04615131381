game: rulebook
description: English draughts, or checkers
rules:
  seats: [black, white]
  board: {square: 8, look: chequered}
  pieces:
    man: {promotes: {to: king, in: far-rank}}
    king: {glyph: ♚, value_percent: 150}
  start: {man: {in: dark, ranks: 1-3}}
  moves:
    step: {piece: man, step: forward-diagonal}
    jump: {piece: man, hop: forward-diagonal, capture: must, chain: must, forced: true}
    king-step: {piece: king, step: diagonal}
    king-jump: {piece: king, hop: diagonal, capture: must, chain: must, forced: true}
  endings:
    no-move: {lose: no-move}
    repetition: {draw: {repeats: 3}}
    forty-quiet-moves: {draw: {quiet_moves: 40}}
