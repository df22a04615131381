extends: nocheckatomic
description: Atomic chess in which kings survive explosions
rules:
  pieces.k: {royal: none, survives: all, spares_own_kind: true}
