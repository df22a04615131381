parlor_add_test(ludo-test SOURCES rules_test.cpp)
