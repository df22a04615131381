extends: shogi
description: The older shogi, with a drunk elephant and no drops
rules:
  board: lnsgkgsnl/1r2e2b1/ppppppppp/9/9/9/PPPPPPPPP/1B2E2R1/LNSGKGSNL
  hands: false
  pieces.k.royal: last
  pieces.e: {name: drunk elephant, betza: FsfW, glyph: 象}
  pieces.+e: {like: k, name: prince, glyph: 太}
  endings.perpetual-check: null
