game: rulebook
description: Three in a line is a mill, and takes a man
rules:
  parameters:
    men: {value: 9, minimum: 3, maximum: 11, help: Men of each seat}
  seats: [white, black]
  board:
    lines: [[a1, d1, g1], [b2, d2, f2], [c3, d3, e3], [a4, b4, c4],
            [e4, f4, g4], [c5, d5, e5], [b6, d6, f6], [a7, d7, g7],
            [a1, a4, a7], [b2, b4, b6], [c3, c4, c5], [d1, d2, d3],
            [d5, d6, d7], [e3, e4, e5], [f2, f4, f6], [g1, g4, g7]]
  regions: {mills: {line: 3}}
  pieces: [man]
  hands: {start: men}
  moves:
    put: {place: board}
    step: {step: any, when: {hand: 0}}
    fly: {fly: board, when: {hand: 0, left: 3}}
    take: {remove: {in: enemy, except: mills}, after: [put, step, fly], when: {line: 3}}
    break-a-mill: {remove: enemy, after: [put, step, fly], when: {line: 3}, last_resort: true}
  endings:
    two-men-are-left: {lose: {left: 2}}
    no-move: {lose: no-move}
    repetition: {draw: {repeats: 3}}
    fifty-moves-without-a-mill: {draw: {quiet_moves: 50}}
