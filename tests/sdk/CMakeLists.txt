parlor_add_test(sdk-test SOURCES sdk_test.cpp secrets_test.cpp LABELS sanitizers)
