extends: shogi
description: Bird shogi, on 7x7
rules:
  board: rpckcpl/3f3/sssssss/2s1S2/SSSSSSS/3F3/LPCKCPR
  pieces:
    k: {name: phoenix, glyph: 鵬}
    f: {name: falcon, betza: FsfW, glyph: 鷹, promotes: {forced: true}}
    c: {name: crane, betza: FvW, glyph: 鶴}
    p: {name: pheasant, betza: bFfD, glyph: 雉, promotes: false, drop: {in: board}}
    l: {name: left quail, betza: fRrbBlbF, glyph: 鶉}
    r: {name: right quail, betza: fRlbBrbF, glyph: 鶉}
    s: {name: swallow, betza: fW, glyph: 燕, promotes: {forced: true}, drop: {per_file: 2, may_mate: false}}
    +f: {name: eagle, betza: KbRfBbF2, glyph: 鵰}
    +s: {name: goose, betza: fAbD, glyph: 雁}
  promotion_zone: {ranks: 6-7}
  endings.repetition: {lose: {repeats: 4}}
