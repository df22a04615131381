# The module's own objects, so that nothing is compiled again.
parlor_add_test(chess-test SOURCES editing_test.cpp engine_test.cpp import_test.cpp perft_test.cpp pgn_test.cpp
                                   twin_test.cpp
                                   $<TARGET_OBJECTS:chess> $<TARGET_OBJECTS:chess-cold> LABELS sanitizers)
target_link_libraries(chess-test PRIVATE game_inlines)
target_include_directories(chess-test PRIVATE "${PROJECT_SOURCE_DIR}/plugins/chess" "${PROJECT_SOURCE_DIR}/plugins")

foreach(peer stockfish ffish)
  add_test(NAME chess.${peer} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/compare.mjs"
                                      $<TARGET_FILE:parlor> ${peer} 1000)
  set_tests_properties(chess.${peer} PROPERTIES LABELS outside)
endforeach()

add_test(NAME chess.family COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/family.mjs" $<TARGET_FILE:parlor>
                                   "${CMAKE_CURRENT_SOURCE_DIR}/variants.ini" 3)
set_tests_properties(chess.family PROPERTIES LABELS outside)

add_test(NAME chess.pgn-extract COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/pgn_extract.sh"
                                        $<TARGET_FILE:parlor>)
set_tests_properties(chess.pgn-extract PROPERTIES LABELS outside)
