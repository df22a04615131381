parlor_add_test(othello-bomb-test SOURCES rules_test.cpp)
