extends: chess
description: Chess with champions, and a wizard beyond each corner
rules:
  board: w**********w/*crnbqkbnrc*/*pppppppppp*/*10*/*10*/*10*/*10*/*PPPPPPPPPP*/*CRNBQKBNRC*/W**********W
  pieces:
    c: {name: champion, betza: DAW}
    w: {name: wizard, betza: CF}
  promotion_zone: {ranks: 9-10}
