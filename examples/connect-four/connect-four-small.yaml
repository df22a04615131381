game: connect-four
description: Connect Four on a board of five by four
rules:
  width: 5
  height: 4
