# The player who moves first, sente, is White here. A pawn's drop that would mate is not a legal
# move; Fairy-Stockfish lists it, and lets it lose. A game does not end by entering kings.
extends: chess
description: Japanese chess, in which captured pieces return
rules:
  style: shogi
  board: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL
  pieces:
    k: {glyph: [王, 玉]}
    r: {glyph: 飛, value: 10}
    b: {glyph: 角, value: 8}
    g: {name: gold, betza: WfF, glyph: 金, value: 6}
    s: {name: silver, betza: FfW, glyph: 銀, value: 5}
    n: {name: knight, betza: ffN, glyph: 桂, value: 4}
    l: {name: lance, betza: fR, glyph: 香, value: 3}
    p: {betza: fW, glyph: 歩, drop: {in: board, per_file: 1, may_mate: false}}
    +r: {name: dragon, betza: RF, glyph: 龍, value: 12}
    +b: {name: horse, betza: BW, glyph: 馬, value: 10}
    +s: {like: g, glyph: 全}
    +n: {like: g, glyph: 圭}
    +l: {like: g, glyph: 杏}
    +p: {like: g, glyph: と, name: tokin}
  promotion_zone: {ranks: 7-9}
  hands: true
  stranding: false
  castling: false
  endings:
    checkmate: {lose: mate}
    stalemate: {lose: no-move}
    repetition: {draw: {repeats: 4}}
    perpetual-check: {lose: perpetual-check}
