parlor_add_test(ludo-test SOURCES house_test.cpp rules_test.cpp token_sets_test.cpp)
target_include_directories(ludo-test PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
