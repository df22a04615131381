parlor_ship_game(ataxx TUNED SOURCES diagram.cpp game.cpp notation.cpp)
