extends: seirawan
description: Seirawan chess with the drops of crazyhouse
rules:
  hands: {gating: true}
