include_directories(. ..)
file(GLOB cold CONFIGURE_DEPENDS */*.cpp)
parlor_ship_game(rulebook SOURCES game.cpp COLD ${cold})
parlor_share(scaffold "${CMAKE_CURRENT_SOURCE_DIR}/scaffold")
