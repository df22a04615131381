include_directories(..)

# Vectors over the words of a large board cost more in moves between registers than they save.
set_source_files_properties(game.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)

parlor_ship_game(ataxx SOURCES game.cpp
                 COLD about.cpp diagram.cpp editor.cpp notation.cpp scatter.cpp variant.cpp
                      ../common/shape.cpp ../common/sheet.cpp ../common/sheet_editor.cpp)
