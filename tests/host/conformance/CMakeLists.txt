parlor_add_test(conformance-test SOURCES check_test.cpp)
