extends: chess
description: Chess that knows five more pieces, for positions that use them
rules:
  pieces:
    s: {name: silver, betza: FfW}
    f: {name: ferz, betza: F}
    a: {name: archbishop, betza: BN}
    c: {name: chancellor, betza: RN}
    m: {name: commoner, betza: K}
  promotions: [q, r, b, n]
