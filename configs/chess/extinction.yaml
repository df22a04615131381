extends: chess
description: Win by capturing all the pieces of any one kind
rules:
  pieces.k: {royal: none}
  promotions: [q, r, b, n, k]
  endings.extinction: {lose: {left: 0, piece: [p, n, b, r, q, k]}}
