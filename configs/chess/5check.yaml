extends: chess
description: The fifth check wins
rules:
  endings.fifth-check: {win: {checks: 5}}
