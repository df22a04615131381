# What was stored in each released format must always open.
add_test(NAME released COMMAND parlor test "${CMAKE_CURRENT_SOURCE_DIR}")
