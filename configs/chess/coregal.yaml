extends: chess
description: Queens are royal too
rules:
  pieces.q: {royal: each}
