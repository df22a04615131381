extends: extinction
description: Win by capturing all the pawns
rules:
  promotions: [k]
  endings.extinction: {lose: {left: 0, piece: p}}
