include_directories(..)

parlor_ship_game(reversi SOURCES dialogue.cpp game.cpp COLD diagram.cpp notation.cpp transcript.cpp variant.cpp)
