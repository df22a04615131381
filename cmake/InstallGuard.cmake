# `tools/run` builds only what one command needs, and for this processor alone. This rule comes
# before all others, so that such a build is refused whole and not half-way through.
set(PARLOR_ONLY_LEVEL "" CACHE STRING "Build the games for this processor level alone")

install(CODE "
  if(NOT \"${PARLOR_ONLY_LEVEL}\" STREQUAL \"\" OR NOT EXISTS \"${PROJECT_BINARY_DIR}/parlor.6\")
    message(FATAL_ERROR \"This build is not complete, or not for all processors. First run: \"
                        \"cmake --preset release && cmake --build build\")
  endif()")
