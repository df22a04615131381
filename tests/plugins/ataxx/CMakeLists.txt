parlor_add_test(ataxx-test SOURCES rules_test.cpp)
