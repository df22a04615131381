# The family game. A list of two or three players fills as many seats.
game: ludo
description: Race four tokens home, and send your rivals back
rules:
  tokens: 4  # 1 to 4 for each seat
rewards:
  xp: {2: [2, 0], 3: [3, 1, 0], 4: [5, 3, 1, 0]}  # by the number of seats, then by rank
