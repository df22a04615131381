parlor_add_test(table-test SOURCES table_test.cpp LIBRARIES host_table LABELS threads)
