# What was stored in each released format must always open.
add_test(NAME released.files COMMAND parlor test samples.golden models-1.golden match round-robin sprt rulebook-1 suite-1
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")

# The sources of games of each release, built against today's headers.
set(today "${CMAKE_CURRENT_BINARY_DIR}/today")
parlor_add_game(race SOURCES plugin/race.cpp GOLDEN plugin NO_INSTALL OUTPUT_DIRECTORY "${today}")
foreach(game sweep auction)
  parlor_add_game(${game} SOURCES plugin-1.1/${game}.cpp GOLDEN plugin-1.1/${game}.golden NO_INSTALL
                  OUTPUT_DIRECTORY "${today}")
endforeach()
set_property(TARGET race sweep auction APPEND PROPERTY COMPILE_OPTIONS -O0)
parlor_add_test(released-test SOURCES plugin/plugin_test.cpp plugin-1.1/plugin_1_1_test.cpp)
add_dependencies(released-test race sweep)

foreach(abi 1.0 1.1)
  # A game in C against the frozen C headers, which stands for a module that was built then.
  set(frozen "${CMAKE_CURRENT_BINARY_DIR}/abi-${abi}")
  add_library(kalah-${abi} MODULE "${PROJECT_SOURCE_DIR}/examples/kalah/kalah.c")
  target_include_directories(kalah-${abi} SYSTEM PRIVATE abi-${abi})
  set_target_properties(kalah-${abi} PROPERTIES OUTPUT_NAME kalah PREFIX "" C_VISIBILITY_PRESET hidden
                                                LIBRARY_OUTPUT_DIRECTORY "${frozen}")
  add_test(NAME abi-${abi}.check COMMAND parlor check $<TARGET_FILE:kalah-${abi}>)
  add_test(NAME abi-${abi}.golden COMMAND parlor test --plugin-dir "${frozen}" "${PROJECT_SOURCE_DIR}/examples/kalah")

  # Every struct and constant is where it was.
  add_test(NAME abi-${abi}.layout COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/abi_layout.sh"
                                          "${CMAKE_CURRENT_SOURCE_DIR}/abi-${abi}" "${PROJECT_SOURCE_DIR}/sdk/include")
endforeach()
