extends: reversi
rules: {size: 4}
