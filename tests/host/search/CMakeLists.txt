parlor_add_test(solver-test SOURCES solver_test.cpp puzzle_test.cpp search_test.cpp LABELS sanitizers threads
                QUICK *OnSeveralThreads)
