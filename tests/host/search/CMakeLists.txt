parlor_add_test(solver-test SOURCES solver_test.cpp puzzle_test.cpp)
