parlor_add_test(table-test SOURCES clock_test.cpp table_test.cpp teams_test.cpp watch_test.cpp LIBRARIES host_table LABELS threads)
