extends: chess
description: Pawns may also step sideways
rules:
  pieces.p: {name: pawn, betza: fsmWfceFifmnD}
