extends: shogi
description: Shogi in which the first check wins
rules:
  endings.check: {win: {checks: 1}}
