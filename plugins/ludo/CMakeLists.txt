parlor_ship_game(ludo SOURCES evaluation.cpp features.cpp game.cpp rules.cpp
                 COLD events.cpp help.cpp notation.cpp options.cpp position.cpp view.cpp)
