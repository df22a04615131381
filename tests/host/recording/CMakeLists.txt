parlor_add_test(recording-test SOURCES recording_test.cpp diff_test.cpp LIBRARIES host_explore)
add_dependencies(recording-test examples fixtures)
