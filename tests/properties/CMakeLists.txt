parlor_add_test(properties-test SOURCES properties_test.cpp LABELS sanitizers)
