extends: shatranj
description: The Indian forebear of chess
rules:
  board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
  endings.bare-king: null
