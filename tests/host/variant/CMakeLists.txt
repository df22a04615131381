parlor_add_test(variant-test SOURCES variant_test.cpp nested_test.cpp import_test.cpp LABELS sanitizers)

find_program(NODE node)
add_test(NAME variant.schema COMMAND "${NODE}" --test-reporter=spec "${CMAKE_CURRENT_SOURCE_DIR}/schema.test.mjs")
set_tests_properties(
  variant.schema PROPERTIES TIMEOUT 900 ENVIRONMENT
                            "PARLOR=$<TARGET_FILE:parlor>;FIXTURES=${PROJECT_BINARY_DIR}/tests/fixtures")
