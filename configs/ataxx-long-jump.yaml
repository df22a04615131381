# A piece still clones one step, but jumps two or three.
extends: ataxx
description: Ataxx with jumps of up to three steps
rules:
  jump_reach: 3
