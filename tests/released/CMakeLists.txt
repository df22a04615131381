# What was stored in each released format must always open.
add_test(NAME released.files COMMAND parlor test samples.golden models-1.golden match round-robin rulebook-1 suite-1
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")

# The source of a game of the first release, built against today's headers.
parlor_add_game(race SOURCES plugin/race.cpp GOLDEN plugin NO_INSTALL
                OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/today")
target_compile_options(race PRIVATE -O0)

# A game in C against the frozen C headers, which stands for a module that was built then.
set(frozen "${CMAKE_CURRENT_BINARY_DIR}/abi-1.0")
add_library(kalah-1.0 MODULE "${PROJECT_SOURCE_DIR}/examples/kalah/kalah.c")
target_include_directories(kalah-1.0 SYSTEM PRIVATE abi-1.0)
set_target_properties(kalah-1.0 PROPERTIES OUTPUT_NAME kalah PREFIX "" C_VISIBILITY_PRESET hidden
                                           LIBRARY_OUTPUT_DIRECTORY "${frozen}")
add_test(NAME abi-1.0.check COMMAND parlor check $<TARGET_FILE:kalah-1.0>)
add_test(NAME abi-1.0.golden COMMAND parlor test --plugin-dir "${frozen}" "${PROJECT_SOURCE_DIR}/examples/kalah")

# Every struct and constant of ABI 1.0 is where it was.
add_test(NAME abi-1.0.layout COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/abi_layout.sh"
                                     "${CMAKE_CURRENT_SOURCE_DIR}/abi-1.0" "${PROJECT_SOURCE_DIR}/sdk/include")

parlor_add_test(released-test SOURCES plugin/plugin_test.cpp)
add_dependencies(released-test race)
