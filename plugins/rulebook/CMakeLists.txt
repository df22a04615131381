include_directories(.)
file(GLOB cold CONFIGURE_DEPENDS */*.cpp)
parlor_ship_game(rulebook SOURCES game.cpp COLD ${cold})
