extends: amazon
description: Amazon chess without castling or en passant
rules:
  castling: false
  en_passant: false
