extends: chess
description: Thirty-six pawns against the usual army
rules:
  board: rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP
  pieces.k: {royal: each}  # White has none
  double_step: {white: [a1-h2], black: [a7-h7]}
  en_passant: {ranks: 6}
  endings.no-pieces-left: {lose: {left: 0}}
