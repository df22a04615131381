parlor_add_test(bots-test SOURCES bots_test.cpp LABELS sanitizers)
parlor_add_test(outside-engine-test SOURCES outside_engine_test.cpp LABELS outside)
