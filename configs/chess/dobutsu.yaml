extends: shogi
description: Animal shogi for children, on 3x4
rules:
  board: gle/1c1/1C1/ELG
  pieces:
    k: {royal: none}
    l: {name: lion, betza: K}
    g: {name: giraffe, betza: W}
    e: {name: elephant, betza: F}
    c: {name: chick, betza: fW, promotes: {forced: true}}
    +c: {name: hen, betza: WfF}
  promotion_zone: far-rank
  stranding: true
  endings:
    lion-caught: {lose: {left: 0, piece: l}}
    try: {win: {reach: far-rank, piece: l, safe: true}}
    stalemate: {lose: no-move}
    repetition: {draw: {repeats: 4}}
