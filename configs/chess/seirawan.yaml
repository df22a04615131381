extends: chess
description: A hawk and an elephant enter behind the pieces that first move
rules:
  board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[HEhe]
  pieces:
    h: {name: hawk, betza: BN, value: 8}
    e: {name: elephant, betza: RN, value: 9}
  hands: {captures: none, drops: false, gating: true}
