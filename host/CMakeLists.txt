find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp INTERFACE IMPORTED)
  target_link_libraries(yaml-cpp::yaml-cpp INTERFACE yaml-cpp)
endif()

parlor_prefer_archives(line_editing SHARED PkgConfig::libedit ARCHIVES edit tinfo bsd)
parlor_prefer_archives(program_options SHARED Boost::program_options ARCHIVES boost_program_options)
parlor_prefer_archives(sqlite SHARED SQLite::SQLite3 ARCHIVES sqlite3)
parlor_prefer_archives(yaml SHARED yaml-cpp::yaml-cpp ARCHIVES yaml-cpp)
set(logging spdlog::spdlog fmt::fmt)
if(PARLOR_QUICK_START)
  set(logging spdlog::spdlog_header_only fmt::fmt-header-only)
endif()

# The hot loops are in the modules. For the host, higher levels only take longer to compile.
add_compile_options("$<$<CONFIG:Release>:-O2>" "$<$<CONFIG:Sanitize>:-Og>")

# Makes a folder the library host_NAME. It can include "other/file.hpp" only for the layers that
# it uses and those below them, since each has an include folder that links to itself alone.
function(host_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PACKAGES")
  set(includes "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${includes}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${includes}/${name}" SYMBOLIC)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM layer_USES PREPEND host_)
  add_library(host_${name} STATIC ${sources})
  target_include_directories(host_${name} PUBLIC "${includes}")
  target_link_libraries(host_${name} PUBLIC Parlor::sdk ${layer_USES} PRIVATE ${layer_PACKAGES})
endfunction()

host_layer(os PACKAGES ${logging} Threads::Threads)
host_layer(plugin USES os PACKAGES Boost::headers ${CMAKE_DL_LIBS})
host_layer(variant USES plugin PACKAGES yaml)
host_layer(session USES variant)
host_layer(dialect USES session)
host_layer(players USES dialect)
host_layer(store USES os PACKAGES sqlite)
host_layer(table USES players store PACKAGES Threads::Threads)
host_layer(terminal USES table PACKAGES line_editing)
host_layer(protocol USES players)
host_layer(web USES table PACKAGES PkgConfig::httplib)
host_layer(lab USES protocol)
host_layer(cli USES lab terminal PACKAGES program_options)

target_link_libraries(host_os PUBLIC nlohmann_json::nlohmann_json)
target_compile_definitions(host_os PRIVATE PARLOR_PLUGIN_SUBDIR="${PARLOR_PLUGIN_SUBDIR}"
                                           PARLOR_SHARE_SUBDIR="${PARLOR_SHARE_SUBDIR}")
target_compile_definitions(host_protocol PUBLIC PARLOR_VERSION="${PROJECT_VERSION}")

add_executable(parlor cli/main.cpp)
add_executable(Parlor::parlor ALIAS parlor)
target_link_libraries(parlor PRIVATE host_cli)
parlor_link_runtime_in(parlor)
set_target_properties(parlor PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# The server is a program of its own, so that no other command waits for its libraries to load.
set(web_folder lib/parlor)
add_executable(parlor-web web/main.cpp)
target_link_libraries(parlor-web PRIVATE host_cli host_web)
set_target_properties(parlor-web PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                            "${PROJECT_BINARY_DIR}/${web_folder}")
set_source_files_properties(
  cli/web_program.cpp os/folders.cpp PROPERTIES COMPILE_DEFINITIONS
                                                PARLOR_WEB_PROGRAM="${web_folder}/parlor-web")
add_dependencies(parlor parlor-web)
install(TARGETS parlor-web RUNTIME DESTINATION ${web_folder})
parlor_share(page "${CMAKE_CURRENT_SOURCE_DIR}/web/page")
