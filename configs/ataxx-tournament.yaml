# The rules by which engines play.
extends: ataxx
description: Ataxx in which a seat without a move passes
rules:
  blocked: pass
