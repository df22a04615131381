# parlor_add_game(NAME SOURCES file... [VARIANTS file...] [GOLDEN path...]
#                 [LIBRARIES target...] [OUTPUT_DIRECTORY dir] [TUNED])
#
# Builds the module NAME.so, by default in the current build folder, as the target NAME.
#   VARIANTS   YAML files, copied beside the module, where Parlor finds them.
#   GOLDEN     golden files or folders of them. CTest runs them, and `parlor check` on the module.
#   LIBRARIES  linked into the module. With TUNED they must be INTERFACE libraries.
#   TUNED      also builds the module for each of PARLOR_CPU_LEVELS; Parlor loads the best one.
include_guard(GLOBAL)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  set(PARLOR_CPU_LEVELS "x86-64-v3;x86-64-v4" CACHE STRING "Processor levels of TUNED games")
endif()

function(_parlor_add_module target name directory)
  set(exports "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
  add_library(${target} MODULE ${game_SOURCES})
  target_link_libraries(${target} PRIVATE Parlor::sdk ${game_LIBRARIES})
  # Hidden visibility alone would still export the standard library's templates.
  target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}")
  # Clang leaves the sanitizers' symbols for the program to define.
  if(NOT "${CMAKE_C_FLAGS} ${CMAKE_CXX_FLAGS}" MATCHES "-fsanitize")
    target_link_options(${target} PRIVATE "LINKER:-z,defs")
  endif()
  # Bots would crawl in a project that chose no build type.
  target_compile_options(${target} PRIVATE "$<$<CONFIG:>:-O2;-g>")
  set_target_properties(
    ${target}
    PROPERTIES OUTPUT_NAME ${name}
               PREFIX ""
               SUFFIX ".so"
               LIBRARY_OUTPUT_DIRECTORY "$<1:${directory}>"
               C_VISIBILITY_PRESET hidden
               CXX_VISIBILITY_PRESET hidden
               VISIBILITY_INLINES_HIDDEN ON)
endfunction()

function(_parlor_copy_variants name directory)
  set(copies)
  foreach(variant IN LISTS game_VARIANTS)
    cmake_path(ABSOLUTE_PATH variant)
    cmake_path(GET variant FILENAME file)
    if(NOT variant STREQUAL "${directory}/${file}")
      add_custom_command(
        OUTPUT "${directory}/${file}"
        COMMAND "${CMAKE_COMMAND}" -E copy "${variant}" "${directory}/${file}"
        DEPENDS "${variant}"
        VERBATIM)
      list(APPEND copies "${directory}/${file}")
    endif()
  endforeach()
  add_custom_target(${name}-variants DEPENDS ${copies})
  add_dependencies(${name} ${name}-variants)
endfunction()

function(_parlor_add_tests name directory)
  if(TARGET Parlor::parlor)
    set(program Parlor::parlor)
  else()
    find_program(PARLOR_PROGRAM parlor)
    if(NOT PARLOR_PROGRAM)
      message(STATUS "No parlor program found, so ${name} has no tests; set PARLOR_PROGRAM")
      return()
    endif()
    set(program "${PARLOR_PROGRAM}")
  endif()
  add_test(NAME ${name}.check COMMAND ${program} check "$<TARGET_FILE:${name}>")
  add_test(
    NAME ${name}.golden
    COMMAND ${program} test --plugin-dir "${directory}" ${game_GOLDEN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

function(parlor_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game "TUNED" "OUTPUT_DIRECTORY"
                        "SOURCES;VARIANTS;GOLDEN;LIBRARIES")
  if(game_UNPARSED_ARGUMENTS OR NOT game_SOURCES)
    message(FATAL_ERROR "Write parlor_add_game(${name} SOURCES file... [VARIANTS file...] ...)")
  endif()
  set(directory "${CMAKE_CURRENT_BINARY_DIR}")
  if(game_OUTPUT_DIRECTORY)
    set(directory "${game_OUTPUT_DIRECTORY}")
  endif()

  _parlor_add_module(${name} ${name} "${directory}")
  if(game_TUNED)
    # A whole module for each level: mixed flags in one would let the linker hand the portable
    # path a copy of an inline function that holds vector instructions.
    foreach(level IN LISTS PARLOR_CPU_LEVELS)
      _parlor_add_module(${name}-${level} ${name} "${directory}/${level}")
      target_compile_options(${name}-${level} PRIVATE -march=${level})
      # Left to itself, GCC copies a state in pieces of half a vector.
      if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
        target_compile_options(${name}-${level} PRIVATE -mmove-max=256 -mstore-max=256)
      endif()
      add_dependencies(${name} ${name}-${level})
    endforeach()
  endif()
  if(game_VARIANTS)
    _parlor_copy_variants(${name} "${directory}")
  endif()
  if(game_GOLDEN)
    _parlor_add_tests(${name} "${directory}")
  endif()
endfunction()
