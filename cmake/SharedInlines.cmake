# Most of an instrumented unit is copies of the same inline functions and templates. Clang can
# precompile a header and compile those once, into a library. The release build does without, and so
# finds a missing #include.
option(PARLOR_SHARED_INLINES "Compile common inline functions only once, with Clang and LLD" OFF)
if(PARLOR_SHARED_INLINES)
  # Some that nothing calls refer to functions that no library has.
  add_link_options(-fuse-ld=lld-19 LINKER:--gc-sections)
endif()

# Makes the library NAME_inlines from inlines/NAME.hpp. It needs the flags of those who use it.
function(parlor_add_inlines name)
  set(unit "${CMAKE_CURRENT_BINARY_DIR}/${name}_inlines.cpp")
  file(CONFIGURE OUTPUT "${unit}" CONTENT "")
  add_library(${name}_inlines STATIC EXCLUDE_FROM_ALL "${unit}")
  target_link_libraries(${name}_inlines PRIVATE Parlor::sdk ${ARGN})
  if(PARLOR_SHARED_INLINES)
    target_precompile_headers(${name}_inlines PRIVATE "${PROJECT_SOURCE_DIR}/cmake/inlines/${name}.hpp")
    target_compile_options(${name}_inlines PRIVATE -fpch-codegen "SHELL:-Xclang -building-pch-with-obj")
    # With the times of its files in it, the header from ccache would not suit a fresh checkout.
    target_compile_options(${name}_inlines PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
  endif()
endfunction()

function(parlor_use_inlines name)
  if(PARLOR_SHARED_INLINES)
    foreach(target IN LISTS ARGN)
      target_precompile_headers(${target} REUSE_FROM ${name}_inlines)
      target_link_libraries(${target} PRIVATE ${name}_inlines)
    endforeach()
  endif()
endfunction()
