extends: chess
description: Bishops also move like the horses of xiangqi
rules:
  pieces.b: {name: dragon bishop, betza: BnN, glyph: ♝}
