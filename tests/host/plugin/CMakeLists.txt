parlor_add_test(plugin-test SOURCES plugin_test.cpp LABELS sanitizers)
