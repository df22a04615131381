extends: loop
description: Loop chess in which pawns may be dropped on their first rank
rules:
  pieces.p: {drop: {in: {ranks: 1-7}}}
