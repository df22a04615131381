# Parlor as its users get it: from outside the checkout, through scripts.
foreach(script scaffold install docs failing_disk)
  add_test(NAME project.${script} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh" "${PROJECT_BINARY_DIR}")
  set_tests_properties(project.${script} PROPERTIES TIMEOUT 900)
endforeach()

add_test(NAME project.names-no-game COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/names_no_game.sh")
set_tests_properties(project.scaffold project.install PROPERTIES COST 100)
add_test(NAME project.unique-types COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/unique_types.sh")

# tools/mutate builds a game in its own way, which must follow the game's sources.
add_test(NAME project.mutation COMMAND node "${PROJECT_SOURCE_DIR}/bench/mutation/main.mjs" "${PROJECT_SOURCE_DIR}"
                                       --only othello-bomb --faults 1)
set_tests_properties(project.mutation PROPERTIES TIMEOUT 900)
