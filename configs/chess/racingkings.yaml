extends: chess
description: Race your king to the eighth rank, without a check
rules:
  board: 8/8/8/8/8/8/krbnNBRK/qrbnNBRQ
  castling: false
  checks: {forbidden: true}
  endings.race: {win: {reach: [a8-h8], piece: k, reply: true}}
