parlor_add_test(sdk-test SOURCES sdk_test.cpp LABELS sanitizers)
