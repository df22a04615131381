extends: grand
description: Grand chess with wizards, lions and stronger knights
rules:
  board: rw6wr/clbnqknbla/pppppppppp/10/10/10/10/PPPPPPPPPP/CLBNQKNBLA/RW6WR
  pieces.n: {name: knight, betza: NW, glyph: ♞, limit: 2}
  pieces.w: {name: wizard, betza: CF, limit: 2}
  pieces.l: {name: lion, betza: FDH, limit: 2}
