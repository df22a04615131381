parlor_add_test(protocol-test SOURCES pipe_test.cpp engine_test.cpp game_file_test.cpp LABELS threads)
