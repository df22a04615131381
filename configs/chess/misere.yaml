extends: chess
description: Win by being checkmated
rules:
  endings.checkmate: {win: mate}
