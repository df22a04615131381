extends: giveaway
description: Captures are forced, and you win by losing your king
rules:
  promotions: [q, r, b, n]
  endings.no-pieces-left: null
  endings.king-lost: {win: {left: 0, piece: k}}
