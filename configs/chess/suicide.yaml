extends: antichess
description: Antichess in which stalemate goes to the side with fewer pieces
rules:
  endings.stalemate: {win: no-move, goes_to: fewer-pieces}
