# Vectors over the two words of a bitboard cost more in moves between registers than they save.
set_source_files_properties(game.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)

include_directories(.)
file(GLOB cold CONFIGURE_DEPENDS */*.cpp)
parlor_ship_game(chess SOURCES game.cpp COLD ${cold})
