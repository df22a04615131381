# The pieces start in the corners. To move them, write `pieces: {blue: [a7, g1], red: [a1, g7]}`
# under `rules`.
game: ataxx
description: Clone and jump to take over a 7x7 board
rules:
  # size: 7     # 4 to 16
  blocked: end  # the game ends as soon as either seat has no move
