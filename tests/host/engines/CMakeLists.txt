parlor_add_test(engines-test SOURCES outside_engine_test.cpp LABELS outside)
