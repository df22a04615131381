include_directories(..)

parlor_ship_game(reversi SOURCES dialogue.cpp game.cpp
                 COLD about.cpp diagram.cpp editor.cpp help.cpp notation.cpp torus.cpp transcript.cpp variant.cpp
                      ../common/shape.cpp ../common/sheet.cpp ../common/sheet_editor.cpp)
