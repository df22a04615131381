extends: chess
description: Step, then remove a square; the side that cannot move loses
rules:
  board: 3p2/6/6/6/6/6/6/2P3
  pieces:
    k: {royal: none}
    p: {name: pawn, betza: mK, promotes: false, resets_quiet_moves: false}
  walls: {placed: anywhere, in: [a1-b1, d1-f1, a2-f7, a8-c8, e8-f8]}
  endings.stalemate: {lose: no-move}
