parlor_ship_game(ludo SOURCES evaluation.cpp game.cpp COLD events.cpp notation.cpp position.cpp view.cpp)
