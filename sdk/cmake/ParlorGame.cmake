# parlor_add_game(NAME SOURCES file... [COLD file...] [VARIANTS file...] [GOLDEN path...]
#                 [LIBRARIES target...] [OUTPUT_DIRECTORY dir] [SUITE dir] [TUNED] [NO_INSTALL])
#
# Builds the module NAME.so, by default in the current build folder, as the target NAME.
# `cmake --install` puts it and its variants into share/parlor/plugins, where Parlor looks.
#   COLD        more sources, which gain nothing from TUNED and so are compiled only once.
#   VARIANTS    YAML files, copied beside the module, where Parlor finds them.
#   GOLDEN      golden files or folders of them. CTest runs them, and `parlor check` on the module
#               and its variants.
#   SUITE       the folder in which the target NAME-record pins all that the game and its variants
#               can do. CTest runs it, and fails while anything is not pinned.
#   LIBRARIES   linked into the module. With TUNED they must be INTERFACE libraries.
#   TUNED       also builds the module for each of PARLOR_CPU_LEVELS; Parlor loads the best one.
#   NO_INSTALL  leaves the module out of `cmake --install`.
include_guard(GLOBAL)

set(PARLOR_CPU_LEVELS "x86-64-v2;x86-64-v3;x86-64-v4" CACHE STRING "Processor levels of TUNED games")

function(parlor_target_level target level)
  target_compile_options(${target} PRIVATE -march=${level})
  # Left to itself, GCC copies a state in pieces of half a vector.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    target_compile_options(${target} PRIVATE -mmove-max=256 -mstore-max=256)
  endif()
endfunction()

function(_parlor_compile_as_module target)
  target_link_libraries(${target} PRIVATE Parlor::sdk ${game_LIBRARIES})
  # Bots would crawl in a project that chose no build type. Fused arithmetic would let the levels
  # play differently.
  target_compile_options(${target} PRIVATE "$<$<CONFIG:>:-O2;-g>" -ffp-contract=off)
  set_target_properties(
    ${target}
    PROPERTIES POSITION_INDEPENDENT_CODE ON
               C_VISIBILITY_PRESET hidden
               CXX_VISIBILITY_PRESET hidden
               VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# What the author sets on the target NAME holds for these objects too.
function(_parlor_add_objects target name)
  add_library(${target} OBJECT ${ARGN})
  _parlor_compile_as_module(${target})
  target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>)
  target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>)
endfunction()

function(_parlor_add_module target name subfolder)
  set(exports "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
  add_library(${target} MODULE ${ARGN})
  _parlor_compile_as_module(${target})
  # Hidden visibility alone would still export the standard library's templates.
  target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}")
  # Clang leaves the sanitizers' symbols for the program to define.
  if(NOT "${CMAKE_C_FLAGS} ${CMAKE_CXX_FLAGS}" MATCHES "-fsanitize")
    target_link_options(${target} PRIVATE "LINKER:-z,defs")
  endif()
  set_target_properties(
    ${target}
    PROPERTIES OUTPUT_NAME ${name}
               PREFIX ""
               SUFFIX ".so"
               DEFINE_SYMBOL ""
               LIBRARY_OUTPUT_DIRECTORY "$<1:${directory}/${subfolder}>")
  if(NOT game_NO_INSTALL)
    install(TARGETS ${target} LIBRARY DESTINATION "share/parlor/plugins/${subfolder}")
  endif()
endfunction()

# A whole module for each level: mixed flags in one would let the linker hand the portable path a
# copy of an inline function that holds vector instructions. All get one stamp, a hash of their
# code, by which Parlor tells them from what an earlier build left behind.
function(_parlor_add_tuned_modules name cold)
  set(objects ${cold})
  set(makers)
  foreach(level IN LISTS PARLOR_CPU_LEVELS)
    set(hot ${name}-${level}-objects)
    _parlor_add_objects(${hot} ${name} ${game_SOURCES})
    parlor_target_level(${hot} ${level})
    _parlor_add_module(${name}-${level} ${name} ${level} $<TARGET_OBJECTS:${hot}> ${cold})
    add_dependencies(${name} ${name}-${level})
    list(APPEND objects $<TARGET_OBJECTS:${hot}>)
    list(APPEND makers ${hot})
  endforeach()

  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${name}-stamp.c")
  if(CMAKE_CXX_COMPILER_LOADED)
    string(APPEND stamp pp)
  endif()
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DOBJECTS=${objects}" "-DOUTPUT=${stamp}" -P
            "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ParlorStamp.cmake"
    DEPENDS ${objects}
    VERBATIM)
  _parlor_add_objects(${name}-stamp ${name} "${stamp}")
  add_dependencies(${name}-stamp ${makers})
  if(cold)
    add_dependencies(${name}-stamp ${name}-cold)
  endif()
  target_link_libraries(${name} PRIVATE ${name}-stamp)
  foreach(level IN LISTS PARLOR_CPU_LEVELS)
    target_link_libraries(${name}-${level} PRIVATE ${name}-stamp)
  endforeach()
endfunction()

function(_parlor_copy_variants name)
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
  if(NOT game_NO_INSTALL)
    install(FILES ${game_VARIANTS} DESTINATION share/parlor/plugins)
  endif()

  # The copy of a variant that is gone would still be found.
  foreach(copy IN LISTS _parlor_${name}_copies)
    if(NOT copy IN_LIST copies)
      file(REMOVE "${copy}")
    endif()
  endforeach()
  set(_parlor_${name}_copies "${copies}" CACHE INTERNAL "")
endfunction()

function(_parlor_add_tests name)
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
  add_test(
    NAME ${name}.check
    COMMAND ${program} check --plugin-dir "${directory}" "$<TARGET_FILE:${name}>" ${game_VARIANTS}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  add_test(
    NAME ${name}.golden
    COMMAND ${program} test --plugin-dir "${directory}" ${game_GOLDEN} ${game_SUITE}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  if(NOT game_SUITE)
    return()
  endif()

  add_test(
    NAME ${name}.coverage
    COMMAND ${program} test --plugin-dir "${directory}" --require-coverage "${game_SUITE}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set(commands)
  foreach(variant IN LISTS name game_VARIANTS)
    cmake_path(GET variant STEM variant)
    list(APPEND commands COMMAND ${program} record "${variant}" --plugin-dir "${directory}" --suite "${game_SUITE}")
  endforeach()
  add_custom_target(${name}-record ${commands} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM)
  add_dependencies(${name}-record ${name})
endfunction()

function(parlor_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game "TUNED;NO_INSTALL" "OUTPUT_DIRECTORY;SUITE"
                        "SOURCES;COLD;VARIANTS;GOLDEN;LIBRARIES")
  if(game_UNPARSED_ARGUMENTS OR NOT game_SOURCES)
    message(FATAL_ERROR "Write parlor_add_game(${name} SOURCES file... [VARIANTS file...] ...)")
  endif()
  set(directory "${CMAKE_CURRENT_BINARY_DIR}")
  if(game_OUTPUT_DIRECTORY)
    set(directory "${game_OUTPUT_DIRECTORY}")
  endif()

  _parlor_add_module(${name} ${name} "" ${game_SOURCES})
  set(cold)
  if(game_COLD)
    _parlor_add_objects(${name}-cold ${name} ${game_COLD})
    set(cold $<TARGET_OBJECTS:${name}-cold>)
    # Linked last, so that of an inline function the copy made for the level wins.
    target_link_libraries(${name} PRIVATE ${cold})
  endif()
  if(game_TUNED AND PARLOR_CPU_LEVELS AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    _parlor_add_tuned_modules(${name} "${cold}")
  endif()
  _parlor_copy_variants(${name})
  if(game_GOLDEN OR game_SUITE)
    _parlor_add_tests(${name})
  endif()
endfunction()
