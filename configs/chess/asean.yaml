extends: chess
description: The makruk of South-East Asian tournaments
rules:
  board: rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR
  pieces:
    b: {name: khon, betza: FfW, glyph: ♝, value: 3}
    q: {name: met, betza: F, glyph: ♛, value: 2}
  double_step: false
  castling: false
  endings.counting: {draw: {bare_king: {r: 16, bq: 44, nq: 64}}}
