extends: chess
description: The third check wins
rules:
  endings.third-check: {win: {checks: 3}}
