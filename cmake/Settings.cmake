# Compiler settings, and the layout that the build tree shares with an installed Parlor.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
# GCC 12 reports overlaps that are not there in std::string's operator+ (its bug 105651).
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-restrict>)

# It also takes a source that a unity build includes for a header.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)

# GCC 12's library uses what it has itself deprecated; g++ checks the project's own uses.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-deprecated-declarations>)

# GCC's garbage collector would otherwise start at 128 MB, which nearly every unit here exceeds.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=524288>)

find_program(CCACHE ccache)
if(CCACHE)
  # Paths relative to the checkout let two checkouts share their results. In its depend mode, ccache
  # does not run the preprocessor a second time.
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
                                  CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime
                                  "${CCACHE}")
endif()

set(PARLOR_PLUGIN_SUBDIR lib/parlor/plugins)
set(PARLOR_SHARE_SUBDIR share/parlor)
set(PARLOR_PLUGIN_DIR "${PROJECT_BINARY_DIR}/${PARLOR_PLUGIN_SUBDIR}")
set(PARLOR_SHARE_DIR "${PROJECT_BINARY_DIR}/${PARLOR_SHARE_SUBDIR}")

# Ships a source folder as share/parlor/NAME: a link in the build tree, a copy once installed.
function(parlor_share name source)
  file(MAKE_DIRECTORY "${PARLOR_SHARE_DIR}")
  file(CREATE_LINK "${source}" "${PARLOR_SHARE_DIR}/${name}" SYMBOLIC)
  install(DIRECTORY "${source}/" DESTINATION "${PARLOR_SHARE_SUBDIR}/${name}")
endfunction()
