# Loading shared libraries took most of each start of `parlor`, so they are linked in where the
# system has their archives. A distribution that wants them shared turns this off.
include(CMakeDependentOption)
cmake_dependent_option(PARLOR_QUICK_START "Link libraries statically, for a quick start" ON
                       "NOT CMAKE_CXX_FLAGS MATCHES -fsanitize" OFF)

# parlor_prefer_archives(NAME SHARED target ARCHIVES name...) makes NAME stand for the target's headers
# with those archives if all are there, and otherwise for the target itself.
function(parlor_prefer_archives name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" "SHARED" "ARCHIVES")
  add_library(${name} INTERFACE)
  set(archives)
  foreach(archive IN LISTS library_ARCHIVES)
    find_library(PARLOR_ARCHIVE_${archive} lib${archive}.a)
    if(NOT PARLOR_QUICK_START OR NOT PARLOR_ARCHIVE_${archive})
      target_link_libraries(${name} INTERFACE ${library_SHARED})
      return()
    endif()
    list(APPEND archives "${PARLOR_ARCHIVE_${archive}}")
  endforeach()
  target_include_directories(${name} SYSTEM
                             INTERFACE $<TARGET_PROPERTY:${library_SHARED},INTERFACE_INCLUDE_DIRECTORIES>)
  # The archives are not compiled to go into a shared library, such as Python's extension.
  set(is_module "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,MODULE_LIBRARY>")
  list(TRANSFORM archives REPLACE ".+" "$<$<NOT:${is_module}>:\\0>")
  target_link_libraries(${name} INTERFACE ${archives} "$<${is_module}:$<LINK_ONLY:${library_SHARED}>>")
endfunction()

# Gives a program or a module its own copy of the C++ library. No C++ type crosses between them.
function(parlor_link_runtime_in target)
  if(PARLOR_QUICK_START AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endfunction()
