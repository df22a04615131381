parlor_add_test(web-test SOURCES api_test.cpp revision_test.cpp yaml_edit_test.cpp
                LIBRARIES host_web PkgConfig::httplib LABELS threads
                QUICK *StalePosition:*AfterARestart:*LiveGames*:*TooMany*:*IsRemoved*)

find_program(NODE node)
set(suites server picking browser firefox)
foreach(suite IN LISTS suites)
  add_test(NAME web.${suite} COMMAND "${NODE}" --test-reporter=spec
                                     "${CMAKE_CURRENT_SOURCE_DIR}/${suite}.test.mjs")
  set_tests_properties(
    web.${suite} PROPERTIES LABELS browser TIMEOUT 900 ENVIRONMENT
                            "PARLOR=$<TARGET_FILE:parlor>;EXAMPLES=${PROJECT_BINARY_DIR}/examples/modules;FIXTURES=${PROJECT_BINARY_DIR}/tests/fixtures")
endforeach()
set_property(TEST web.server APPEND PROPERTY LABELS threads)

# The longest start first, so that none runs alone at the end.
set_tests_properties(web.browser web.firefox PROPERTIES COST 100)
