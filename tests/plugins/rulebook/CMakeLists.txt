parlor_add_test(rulebook-test SOURCES boundary_test.cpp editor_test.cpp faults_test.cpp games_test.cpp
                                      language_test.cpp random_books_test.cpp LABELS sanitizers)
add_dependencies(rulebook-test games examples parlor)

# A rule book against the same game written by hand.
function(add_twin name book module)
  add_test(NAME rulebook.${name} COMMAND parlor diff "${book}" ${module} --games 40 ${ARGN}
                                         --ignore events,view,position,board
                                         --plugin-dir "${PROJECT_BINARY_DIR}/examples/modules")
endfunction()

add_twin(reversi "${CMAKE_CURRENT_SOURCE_DIR}/books/reversi.yaml" reversi)
add_twin(ataxx "${CMAKE_CURRENT_SOURCE_DIR}/books/ataxx.yaml" ataxx)
add_twin(hex hex-11 hex --set-a size=7)
add_twin(four four-in-a-row connect-four --set-a "endings={four-in-a-line: {win: {line: line}}, the-board-is-full: {draw: full-board}}")

add_executable(rulebook-allocations allocations.cpp)
target_link_libraries(rulebook-allocations PRIVATE host_program host_variant)
set_target_properties(rulebook-allocations PROPERTIES ENABLE_EXPORTS ON
                                                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
add_test(NAME rulebook.allocations COMMAND rulebook-allocations)
