# It builds on Reversi's board, rules and notation.
include_directories(..)

parlor_ship_game(othello-bomb SOURCES game.cpp minefield.cpp
                 COLD ../reversi/diagram.cpp ../reversi/notation.cpp ../reversi/variant.cpp)
