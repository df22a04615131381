parlor_add_test(match-test SOURCES match_test.cpp balance_test.cpp testing_test.cpp LABELS threads
                QUICK *OnTheThreads:Shards.*)
