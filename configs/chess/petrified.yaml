extends: pawnsideways
description: A piece that captures turns to stone
rules:
  pieces.k: {petrifies: true}
  pieces.q: {petrifies: true}
  pieces.r: {petrifies: true}
  pieces.b: {petrifies: true}
  pieces.n: {petrifies: true}
