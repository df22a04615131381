extends: reversi
rules: {size: 3}
