# Small games that are unlike those that ship. They keep the boundary general, and are not
# installed as games: `parlor play hex --plugin-dir build/examples/modules`.
set(modules "${CMAKE_CURRENT_BINARY_DIR}/modules")
add_custom_target(examples)

function(add_example name source)
  file(GLOB variants "${name}/*.yaml")
  parlor_add_game(${name} SOURCES "${source}" VARIANTS ${variants} GOLDEN "${ARGN}" NO_INSTALL
                  OUTPUT_DIRECTORY "${modules}")
  add_dependencies(examples ${name})
endfunction()

add_example(connect-four connect-four/connect-four.cpp connect-four)
add_example(hex hex/hex.cpp hex)
add_example(kalah kalah/kalah.c kalah)
add_example(liars-dice liars-dice/liars-dice.cpp liars-dice)

# What `parlor new gomoku` writes.
set(NAME gomoku)
set(template "${PROJECT_SOURCE_DIR}/sdk/template")
configure_file("${template}/game.cpp" gomoku/gomoku.cpp @ONLY)
configure_file("${template}/golden/game.golden" gomoku/gomoku.golden @ONLY)
configure_file("${template}/variants/game-small.yaml" "${modules}/gomoku-small.yaml" @ONLY)
add_example(gomoku "${CMAKE_CURRENT_BINARY_DIR}/gomoku/gomoku.cpp" "${CMAKE_CURRENT_BINARY_DIR}/gomoku")
