parlor_add_test(properties-test SOURCES properties_test.cpp LABELS sanitizers)
# Under a sanitizer, a game takes many times as long.
target_compile_definitions(properties-test PRIVATE FEWER_GAMES=$<IF:$<CONFIG:Sanitize>,50,1>)
