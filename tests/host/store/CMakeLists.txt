parlor_add_test(store-test SOURCES store_test.cpp LIBRARIES host_store LABELS sanitizers)
