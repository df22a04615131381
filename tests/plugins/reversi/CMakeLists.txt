parlor_add_test(reversi-test SOURCES formats_test.cpp house_rules_test.cpp rules_test.cpp LABELS sanitizers)

# The run above gets the vector kernels where the processor has them, and this one their twins.
if(PARLOR_CPU_LEVELS)
  add_test(NAME reversi-test.portable COMMAND reversi-test --gtest_brief=1)
  set_tests_properties(reversi-test.portable PROPERTIES ENVIRONMENT PARLOR_CPU_LEVEL=x86-64)
endif()
