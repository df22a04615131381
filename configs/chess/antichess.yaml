extends: giveaway
description: Captures are forced, and you win by losing all your pieces
rules:
  castling: false
