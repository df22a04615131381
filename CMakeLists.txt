cmake_minimum_required(VERSION 3.25)
project(
  Parlor
  VERSION 1.1.0
  DESCRIPTION "A host for board games"
  LANGUAGES C CXX)

# A game's project that fetches Parlor wants the SDK alone, without the host's packages.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(sdk)
  return()
endif()

option(PARLOR_TESTS "Build the tests, the examples and the benchmarks" ON)
option(PARLOR_PYTHON "Build the extension for Python, as pip does" OFF)

include(cmake/Settings.cmake)
include(cmake/QuickStart.cmake)
include(cmake/SharedInlines.cmake)
include(cmake/InstallGuard.cmake)

add_subdirectory(sdk)
add_subdirectory(plugins)
add_subdirectory(host)
include(cmake/Install.cmake)
if(PARLOR_PYTHON)
  add_subdirectory(python)
endif()

if(PARLOR_TESTS)
  enable_testing()
  add_subdirectory(bench)
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
