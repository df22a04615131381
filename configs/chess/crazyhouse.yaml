extends: chess
description: Captured pieces change sides, and are dropped back on the board
rules:
  hands: true
