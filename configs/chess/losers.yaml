extends: chess
description: Captures are forced; win by being mated or left with a bare king
rules:
  captures: {forced: true}
  endings.checkmate: {win: mate}
  endings.stalemate: {win: no-move}
  endings.bare-king: {win: {left: 1}}
