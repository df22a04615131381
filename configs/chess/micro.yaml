extends: kyotoshogi
description: Shogi on 4x5, in which a piece turns over when it captures
rules:
  board: kb+r+l/p3/4/3P/+L+RBK
  pieces:
    k: {glyph: [王, 玉]}
    p:
      betza: fW
      glyph: 歩
      promotes: &turns {forced: true, on_capture: true, and_back: true}
      drop: &either {in: board, promoted: true}
    b: {glyph: 角, promotes: *turns, drop: *either}
    r: {glyph: 飛, promotes: *turns, drop: *either}
    l: {name: lance, betza: fR, glyph: 香, promotes: *turns, drop: *either}
    +p: {name: knight, betza: ffN, glyph: 桂}
    +b: {name: tokin, betza: WfF, glyph: と}
    +r: {name: gold, betza: WfF, glyph: 金}
    +l: {name: silver, betza: FfW, glyph: 銀}
