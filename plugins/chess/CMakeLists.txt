# Only game.cpp holds the move generator. The rest is compiled for speed of compiling, since the
# module is built once for each processor level.
set(seldom_run
    display/describe.cpp
    display/events.cpp
    display/view.cpp
    editing/board_canvas.cpp
    editing/editor.cpp
    editing/piece_canvas.cpp
    editing/spelling.cpp
    engine/step_tables.cpp
    engine/weights.cpp
    model/betza.cpp
    model/movement.cpp
    model/piece_set.cpp
    model/power_ups.cpp
    model/reach.cpp
    model/variant.cpp
    text/castling_field.cpp
    text/fen.cpp
    text/move_reader.cpp
    text/notation.cpp
    text/objections.cpp
    text/pgn_reader.cpp
    text/pgn_writer.cpp
    text/placement.cpp
    text/power_fields.cpp)
set_source_files_properties(${seldom_run} PROPERTIES COMPILE_OPTIONS -O1)
# Vectors over the two words of a bitboard cost more in moves between registers than they save.
set_source_files_properties(game.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)

set(CMAKE_INCLUDE_CURRENT_DIR ON)
parlor_ship_game(chess TUNED SOURCES game.cpp ${seldom_run})
