# Each folder here is one game that ships. Its CMakeLists.txt calls parlor_ship_game().
# Only `common` is none: it has what several games compile in, such as boards of discs.

function(parlor_ship_game name)
  parlor_add_game(${name} ${ARGN} TUNED NO_INSTALL OUTPUT_DIRECTORY "${PARLOR_PLUGIN_DIR}")
  set_target_properties(${name}-cold PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name}-cold PRIVATE "$<$<CONFIG:Release>:-O1>")
  if(PARLOR_ONLY_LEVEL)
    parlor_target_level(${name} ${PARLOR_ONLY_LEVEL})
  endif()
  parlor_use_inlines(game ${name} ${name}-cold)
  parlor_link_runtime_in(${name})
  install(TARGETS ${name} LIBRARY DESTINATION "${PARLOR_PLUGIN_SUBDIR}")
  foreach(level IN LISTS PARLOR_CPU_LEVELS)
    if(TARGET ${name}-${level})
      parlor_link_runtime_in(${name}-${level})
      install(TARGETS ${name}-${level} LIBRARY DESTINATION "${PARLOR_PLUGIN_SUBDIR}/${level}")
    endif()
  endforeach()
  add_dependencies(games ${name})
endfunction()

add_custom_target(games)

# Forced inlining of instrumented code takes six times as long to compile, and finds nothing more.
add_compile_definitions("$<$<CONFIG:Sanitize>:flatten=hot;always_inline=hot>")

parlor_add_inlines(game)
target_compile_options(game_inlines PRIVATE -ffp-contract=off)
set_target_properties(game_inlines PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

parlor_share(models "${PROJECT_SOURCE_DIR}/models")
parlor_share(configs "${PROJECT_SOURCE_DIR}/configs")
