extends: crazyhouse
description: Crazyhouse in which promoted pieces stay promoted
rules:
  hands: {captures: kept}
