parlor_ship_game(ludo TUNED
  SOURCES evaluation.cpp events.cpp game.cpp notation.cpp position.cpp view.cpp)
