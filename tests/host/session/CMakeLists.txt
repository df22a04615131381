parlor_add_test(session-test SOURCES game_file_test.cpp saving_test.cpp LABELS sanitizers)
