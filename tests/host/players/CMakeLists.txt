parlor_add_test(bots-test SOURCES bots_test.cpp sides_test.cpp LABELS sanitizers)
