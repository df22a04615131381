extends: atomic
description: Atomic chess without check
rules:
  pieces.k: {royal: none}
