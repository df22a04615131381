extends: chess
description: Knights capture like rooks, and rooks like knights
rules:
  pieces:
    n: {name: kniroo, betza: mNcR, glyph: ♞}
    r: {name: rookni, betza: mRcN, glyph: ♜}
