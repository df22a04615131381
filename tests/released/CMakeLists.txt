# What was stored in each released format must always open.
add_test(NAME released.files COMMAND parlor test samples.golden match
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")

# A game of the first release is built twice. With the frozen headers, it stands for a module that
# was built then; with today's, for its source.
parlor_add_game(race SOURCES plugin/race.cpp GOLDEN plugin
                OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/today")

set(frozen "${CMAKE_CURRENT_BINARY_DIR}/sdk-1.0")
add_library(race-1.0 MODULE plugin/race.cpp)
target_include_directories(race-1.0 SYSTEM PRIVATE sdk-1.0)
set_target_properties(race-1.0 PROPERTIES OUTPUT_NAME race PREFIX "" CXX_VISIBILITY_PRESET hidden
                                          LIBRARY_OUTPUT_DIRECTORY "${frozen}")
add_test(NAME race-1.0.check COMMAND parlor check $<TARGET_FILE:race-1.0>)
add_test(NAME race-1.0.golden COMMAND parlor test --plugin-dir "${frozen}" plugin
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")

foreach(module race race-1.0)
  target_compile_options(${module} PRIVATE -O0)
endforeach()
parlor_add_test(released-test SOURCES plugin/plugin_test.cpp)
add_dependencies(released-test race race-1.0)
