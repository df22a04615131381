# A double step that nobody can answer en passant does not make a position new; in Fairy-Stockfish it does.
extends: chess
description: Pawns move diagonally and capture straight ahead
rules:
  pieces.p: {name: pawn, betza: mfFcefWimfnA}
