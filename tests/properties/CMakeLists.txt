parlor_add_test(properties-test SOURCES properties_test.cpp LABELS sanitizers QUICK *KeepsThePromises*)
set_tests_properties(properties-test PROPERTIES COST 50)
