add_library(fuzz_targets OBJECT targets.cpp fuzzer.cpp)
target_include_directories(fuzz_targets PUBLIC ..)
target_link_libraries(fuzz_targets PUBLIC host_golden host_report host_web)

parlor_add_test(corpus-test SOURCES corpus_test.cpp LIBRARIES fuzz_targets LABELS sanitizers)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzzer PROPERTIES ENABLE_EXPORTS ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
  add_dependencies(fuzzer games)
endif()
