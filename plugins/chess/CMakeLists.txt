# Vectors over the two words of a bitboard cost more in moves between registers than they save.
set_source_files_properties(game.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)

include_directories(. ..)
file(GLOB cold CONFIGURE_DEPENDS */*.cpp)
parlor_ship_game(chess SOURCES game.cpp COLD ${cold})

# Unoptimised, the engines cost the address sanitizer's tests more time than the optimiser takes.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
  set_source_files_properties(game.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
endif()
