extends: chess
description: Knights may repeat their leap in a line
rules:
  pieces.n: {name: nightrider, betza: NN, glyph: ♞}
