extends: chess
description: Thai chess
rules:
  board: rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR
  pieces:
    s: {name: khon, betza: FfW, glyph: ♝, value: 3}
    m: {name: met, betza: F, glyph: ♛, value: 2}
  promotions: [m]
  promotion_zone: {ranks: 6-8}
  double_step: false
  castling: false
  endings.quiet: null
  endings.counting: {draw: {count_to: 64, bare_king: {rr: 8, r: 16, ss: 22, nn: 32, s: 44}}}
