# It builds on Reversi's board, rules and notation.
include_directories(..)

parlor_ship_game(othello-bomb SOURCES game.cpp
                 COLD about.cpp minefield.cpp ../reversi/diagram.cpp ../reversi/editor.cpp ../reversi/help.cpp
                      ../reversi/notation.cpp ../reversi/torus.cpp ../reversi/variant.cpp
                      ../common/shape.cpp ../common/sheet.cpp ../common/sheet_editor.cpp)
