# Partners sit opposite each other, and never capture each other.
extends: ludo
description: Ludo for two teams of two
rules:
  teams: true
