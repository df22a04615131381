extends: chess
description: Chess on 10x10, with the cannons and elephants of the East
rules:
  board: c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C
  pieces:
    e: {name: elephant, betza: FA}
    c: {name: cannon, betza: mRcpR}
