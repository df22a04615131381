# The board, its rules and its notation, which Othello Bomb builds on too.
add_library(reversi-board INTERFACE)
target_sources(reversi-board INTERFACE diagram.cpp notation.cpp variant.cpp)
target_include_directories(reversi-board INTERFACE ..)

parlor_ship_game(reversi TUNED SOURCES dialogue.cpp game.cpp transcript.cpp LIBRARIES reversi-board)
