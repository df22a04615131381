parlor_add_test(sdk-test SOURCES padding_test.cpp sdk_test.cpp secrets_test.cpp cards_test.cpp LABELS sanitizers)
