parlor_add_test(golden-test SOURCES golden_test.cpp daily_loop_test.cpp LABELS threads
                QUICK Golden.ManyThreads*:Choosing.*:Differences.*:Watching.*)
