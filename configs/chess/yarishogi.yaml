extends: shogi
description: Spear shogi, in which most pieces run straight ahead
rules:
  board: rnnkbbr/7/ppppppp/7/7/7/PPPPPPP/7/RBBKNNR
  pieces:
    k: {glyph: [王, 玉]}
    p: {betza: fW, glyph: 歩, drop: {in: board, per_file: 1}}
    n: {name: spear knight, betza: fRffN, glyph: 桂}
    b: {name: spear bishop, betza: fFfR, glyph: 角}
    r: {name: spear rook, betza: fsR, glyph: 飛}
    +p: {name: spear silver, betza: fKbR, glyph: 銀}
    +n: {name: spear gold, betza: WfFbR, glyph: 金}
    +b: {name: spear gold, betza: WfFbR, glyph: 金}
    +r: {name: rook, betza: R, glyph: 龍}
  endings.repetition: {draw: {repeats: 3}}
