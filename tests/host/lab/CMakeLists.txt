parlor_add_test(lab-test SOURCES golden_test.cpp match_test.cpp LABELS threads)
