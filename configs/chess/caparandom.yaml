extends: capablanca
description: Capablanca's chess with shuffled first ranks
rules:
  shuffle: true
