extends: chess
description: Knights capture like bishops, and bishops like knights
rules:
  pieces:
    n: {name: knibis, betza: mNcB, glyph: ♞}
    b: {name: biskni, betza: mBcN, glyph: ♝}
