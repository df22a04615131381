parlor_add_test(os-test SOURCES os_test.cpp LABELS sanitizers)
