extends: chess
description: Pawns move diagonally and capture straight ahead
rules:
  pieces.p: {name: pawn, betza: mfFcefWimfnA}
