# Small games that are unlike those that ship. They keep the boundary general, and are not
# installed as games: `parlor play hex --plugin-dir build/examples/modules`.
set(modules "${CMAKE_CURRENT_BINARY_DIR}/modules")
add_custom_target(examples)

function(add_example name source)
  file(GLOB variants "${name}/*.yaml")
  parlor_add_game(${name} SOURCES "${source}" VARIANTS ${variants} GOLDEN "${ARGN}" NO_INSTALL
                  OUTPUT_DIRECTORY "${modules}")
  if(source MATCHES "cpp$")
    parlor_use_inlines(game ${name})
  endif()
  add_dependencies(examples ${name})
endfunction()

add_example(connect-four connect-four/connect-four.cpp connect-four)
add_example(hex hex/hex.cpp hex)
add_example(kalah kalah/kalah.c kalah)
add_example(liars-dice liars-dice/liars-dice.cpp liars-dice)
add_example(goofspiel goofspiel/goofspiel.cpp goofspiel)
add_example(peg-solitaire peg-solitaire/peg-solitaire.cpp peg-solitaire)
add_example(spades spades/spades.cpp spades)

# What `parlor new NAME --kind KIND` writes.
function(add_scaffold NAME kind)
  set(template "${PROJECT_SOURCE_DIR}/sdk/template/kinds/${kind}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${NAME}")
  configure_file("${template}/game.cpp" "${folder}/${NAME}.cpp" @ONLY)
  configure_file("${template}/golden/game.golden" "${folder}/${NAME}.golden" @ONLY)
  configure_file("${template}/variants/game-small.yaml" "${modules}/${NAME}-small.yaml" @ONLY)
  add_example(${NAME} "${folder}/${NAME}.cpp" "${folder}")
endfunction()

add_scaffold(five grid)
add_scaffold(eights cards)
add_scaffold(pig dice)
