extends: chess
description: Every capture explodes
rules:
  captures: {explode: true}
  endings.explosion: {lose: {left: 0, piece: k}}
