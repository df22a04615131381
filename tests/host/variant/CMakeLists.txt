parlor_add_test(variant-test SOURCES variant_test.cpp LABELS sanitizers)
