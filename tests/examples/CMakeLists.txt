parlor_add_test(examples-test SOURCES spades_test.cpp)
