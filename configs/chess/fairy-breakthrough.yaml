extends: chess
description: The first pawn to reach the far rank wins
rules:
  board: pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP
  pieces:
    k: {royal: none}
    p: {betza: fmWfF, promotes: false, resets_quiet_moves: false}
  endings.stalemate: {lose: no-move}
  endings.breakthrough: {win: {reach: far-rank, piece: p}}
