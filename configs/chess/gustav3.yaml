extends: chess
description: Gustav III's chess, with an amazon in each corner
rules:
  board: arnbqkbnra/*pppppppp*/*8*/*8*/*8*/*8*/*PPPPPPPP*/ARNBQKBNRA
  pieces.a: {name: amazon, betza: QN}
