extends: capablanca
description: Capablanca's chess with the drops of crazyhouse
rules:
  hands: true
