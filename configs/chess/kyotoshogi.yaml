extends: shogi
description: Shogi on 5x5, in which a piece turns over with every move
rules:
  board: p+nks+l/5/5/5/+LSK+NP
  pieces:
    k: {glyph: [王, 玉]}
    p: {betza: fW, glyph: 歩, promotes: &turns {forced: true, and_back: true}, drop: &either {in: board, promoted: true}}
    s: {name: silver, betza: FfW, glyph: 銀, promotes: *turns, drop: *either}
    n: {name: knight, betza: ffN, glyph: 桂, promotes: *turns, drop: *either}
    l: {name: lance, betza: fR, glyph: 香, promotes: *turns, drop: *either}
    +p: {name: rook, betza: R, glyph: 飛}
    +s: {name: bishop, betza: B, glyph: 角}
    +n: {name: gold, betza: WfF, glyph: 金}
    +l: {name: tokin, betza: WfF, glyph: と}
  promotion_zone: board
  stranding: true
