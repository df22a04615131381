# Everything at once: a 12x12 board, gaps, camels and all seven power-ups.
extends: camel-chess
description: Chess on 12x12, with gaps, camels and all seven power-ups
rules:
  # A diagram: . is an empty square and * a gap.
  board: |
    rcnbbqkbbncr
    pppppppppppp
    ............
    ............
    ............
    ..*......*..
    ..*......*..
    ............
    ............
    ............
    PPPPPPPPPPPP
    RCNBBQKBBNCR
  # Each fires once, when a piece ends its move on it. Both sides have the same way to go.
  power_ups:
    raise_the_dead: [d5, d8]
    elimination: [a6, a7]
    no_jumpers: [l6, l7]
    cult_murder: [i5, i8]
    second_chance: [b5, b8]
    clone: [k5, k8]
    mind_control: [f6, f7]
    mystery: [g6, g7]  # the seed picks the kind, and nobody sees it until it fires
  random_power_ups: 2  # two more mysteries, on squares that the seed picks
