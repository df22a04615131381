# The federation's draws for endgames of three pieces or fewer against a king are left out.
game: rulebook
description: Draughts on ten by ten, with flying kings
rules:
  seats: [white, black]
  board: {square: 10, look: chequered}
  pieces:
    man: {promotes: {to: king, in: far-rank}}
    king: {glyph: ♚, value_percent: 300}
  start: {man: {in: dark, ranks: 1-4}}
  moves:
    step: {piece: man, step: forward-diagonal}
    jump: {piece: man, hop: diagonal, capture: must, chain: must, lift: after-turn, forced: longest}
    king-slide: {piece: king, slide: diagonal}
    king-jump:
      {piece: king, hop: diagonal, distance: any, capture: must, chain: must, lift: after-turn,
       forced: longest}
  endings:
    no-move: {lose: no-move}
    repetition: {draw: {repeats: 3}}
    twenty-five-quiet-moves: {draw: {quiet_moves: 25}}
