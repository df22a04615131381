extends: chess
description: A king that reaches the centre wins
rules:
  endings.king-of-the-hill: {win: {reach: [d4-e5], piece: k}}
