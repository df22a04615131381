parlor_ship_game(othello-bomb TUNED SOURCES game.cpp minefield.cpp LIBRARIES reversi-board)
