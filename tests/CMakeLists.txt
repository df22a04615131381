find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(test_support STATIC support/pipe.cpp support/program.cpp)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PUBLIC PARLOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               $<$<CONFIG:Sanitize>:PARLOR_SANITIZED>)
target_link_libraries(test_support PUBLIC host_golden host_report host_train GTest::gmock rapidcheck)
# Optimising a test's own code takes longer than it saves. Most of the rest is reading these headers.
target_compile_options(test_support PUBLIC "$<$<CONFIG:Release,Sanitize>:-O0>" -fPIC)
if(PARLOR_SHARED_INLINES)
  parlor_add_inlines(test host_base GTest::gmock)
  parlor_use_inlines(test test_support)
else()
  target_precompile_headers(test_support PRIVATE <gmock/gmock.h> <filesystem> <functional> <map> <span> <thread>)
endif()

# Of an inline function the linker keeps the first copy. With a test's unoptimised one, the host
# takes up to three times as long.
foreach(layer base os plugin model search solver variant session)
  target_link_options(test_support INTERFACE "$<$<CONFIG:Release>:$<TARGET_OBJECTS:host_${layer}>>")
endforeach()

# The tests with the label of a sanitizer's preset also run in that build, which makes only them.
foreach(preset sanitizers threads)
  add_custom_target(${preset}-tests)
  add_dependencies(${preset}-tests parlor)
endforeach()
add_dependencies(sanitizers-tests games examples fixtures)
add_dependencies(threads-tests parlor-web ataxx chess ludo othello-bomb reversi five peg-solitaire faulty party)

# parlor_add_test(NAME SOURCES file... [LIBRARIES target...] [LABELS label...] [QUICK filter])
# Under a sanitizer, code runs a hundred times slower, so only the tests in QUICK run, if it is given.
# The program lands one folder below the build's root, so it finds the games as parlor does.
function(parlor_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "QUICK" "SOURCES;LIBRARIES;LABELS")
  add_executable(${name} ${test_SOURCES})
  target_link_libraries(${name} PRIVATE test_support GTest::gmock_main ${test_LIBRARIES})
  target_precompile_headers(${name} REUSE_FROM test_support)
  parlor_use_inlines(test ${name})
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF UNITY_BUILD ON
                                           RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
  if(NOT test_QUICK OR NOT CMAKE_BUILD_TYPE STREQUAL Sanitize)
    set(test_QUICK *)
  endif()
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 --gtest_filter=${test_QUICK})
  foreach(label IN LISTS test_LABELS)
    if(TARGET ${label}-tests)
      add_dependencies(${label}-tests ${name})
    endif()
  endforeach()
  set_tests_properties(${name} PROPERTIES LABELS "${test_LABELS}" TIMEOUT 900
                                          ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt plugins/*/CMakeLists.txt host/*/CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

file(GLOB suites CONFIGURE_DEPENDS LIST_DIRECTORIES ON golden/*)
foreach(suite IN LISTS suites)
  cmake_path(GET suite FILENAME name)
  add_test(NAME golden.${name} COMMAND parlor test --timeout 300 "${suite}")
  set_tests_properties(golden.${name} PROPERTIES LABELS golden)
endforeach()
