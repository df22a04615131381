extends: makruk
description: Makruk with a far stronger queen
rules:
  board: rnsaksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKASNR
  pieces.m: null
  pieces.a: {name: ai-wok, betza: RNF, glyph: ♛}
  promotions: [a]
