find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
find_package(pugixml REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(SQLITECPP SQLiteCpp REQUIRED)
find_path(DTL dtl/dtl.hpp REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp INTERFACE IMPORTED)
  target_link_libraries(yaml-cpp::yaml-cpp INTERFACE yaml-cpp)
endif()

add_library(dtl INTERFACE)
target_include_directories(dtl SYSTEM INTERFACE "${DTL}")
# dtl 1.20 has a fault in a function that nothing calls, which Clang finds unless told to wait.
target_compile_options(
  dtl INTERFACE "$<$<CXX_COMPILER_ID:Clang>:-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20>")

parlor_prefer_archives(line_editing SHARED PkgConfig::libedit ARCHIVES edit tinfo bsd)
parlor_prefer_archives(program_options SHARED Boost::program_options ARCHIVES boost_program_options)
parlor_prefer_archives(sqlite SHARED SQLite::SQLite3 ARCHIVES sqlite3)
parlor_prefer_archives(xml SHARED pugixml::pugixml ARCHIVES pugixml)
parlor_prefer_archives(yaml SHARED yaml-cpp::yaml-cpp ARCHIVES yaml-cpp)
set(logging spdlog::spdlog fmt::fmt)
if(PARLOR_QUICK_START)
  set(logging spdlog::spdlog_header_only fmt::fmt-header-only)
endif()

# Makes a folder the library host_NAME. It can include "other/file.hpp" only for the layers that
# it uses and those below them, since each has an include folder that links to itself alone.
# A layer compiles as one unit, which reads the libraries' headers once. Only one that is HOT gains
# enough from the optimiser to wait for it.
function(host_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "HOT" "" "USES;PACKAGES")
  set(includes "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${includes}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${includes}/${name}" SYMBOLIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  list(TRANSFORM layer_USES PREPEND host_)
  add_library(host_${name} STATIC ${sources})
  set_target_properties(host_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(host_${name} PRIVATE "$<$<CONFIG:Release>:$<IF:$<BOOL:${layer_HOT}>,-O2,-Og>>")
  target_include_directories(host_${name} PUBLIC "${includes}")
  target_link_libraries(host_${name} PUBLIC Parlor::sdk ${layer_USES} PRIVATE ${layer_PACKAGES})
  parlor_use_inlines(host host_${name})
endfunction()

# The same seed must give the same game, whether or not the processor can fuse a product and a sum.
add_compile_options(-ffp-contract=off "$<$<CONFIG:Release>:-Og>")

add_library(json INTERFACE)
target_link_libraries(json INTERFACE nlohmann_json::nlohmann_json)
# Its complaints then name the key. Its assertions expect the links that base/json.hpp spares it.
target_compile_definitions(json INTERFACE JSON_DIAGNOSTICS=1 $<$<NOT:$<CONFIG:Release>>:NDEBUG>)

parlor_add_inlines(host json)
target_include_directories(host_inlines PRIVATE "${PROJECT_BINARY_DIR}/layers/base")

host_layer(base HOT PACKAGES ${logging} utf8cpp)
host_layer(os HOT USES base PACKAGES Threads::Threads ${CMAKE_DL_LIBS})
host_layer(plugin HOT USES os PACKAGES Boost::headers ${CMAKE_DL_LIBS})
host_layer(model HOT USES plugin)
host_layer(search HOT USES model)
host_layer(solver HOT USES search)
host_layer(variant USES plugin PACKAGES yaml)
host_layer(session HOT USES variant)
host_layer(dialect USES session)
host_layer(engines USES dialect search)
host_layer(players USES engines)
host_layer(store USES os PACKAGES ${SQLITECPP} sqlite)
host_layer(table USES players store PACKAGES Threads::Threads)
host_layer(match USES players)
host_layer(report USES match PACKAGES xml)
host_layer(train HOT USES match)
host_layer(conformance USES players)
host_layer(protocol HOT USES conformance solver)
host_layer(golden USES protocol PACKAGES dtl xml)
host_layer(explore HOT USES session)
host_layer(recording USES explore golden)
host_layer(compare USES recording)
host_layer(terminal USES table PACKAGES line_editing)
host_layer(web USES table PACKAGES PkgConfig::httplib OpenSSL::Crypto dtl xml)
host_layer(cli USES compare report terminal train PACKAGES program_options)

target_link_libraries(host_base PUBLIC json)
# A square root that need not set errno becomes a vector instruction.
target_compile_options(host_train PRIVATE -fno-math-errno)
set_source_files_properties(base/log.cpp PROPERTIES COMPILE_OPTIONS -O0)
target_compile_definitions(host_protocol PUBLIC PARLOR_VERSION="${PROJECT_VERSION}")
set(web_folder lib/parlor)
target_compile_definitions(
  host_os PRIVATE PARLOR_PLUGIN_SUBDIR="${PARLOR_PLUGIN_SUBDIR}" PARLOR_SHARE_SUBDIR="${PARLOR_SHARE_SUBDIR}"
                  PARLOR_WEB_PROGRAM="${web_folder}/parlor-web")

add_executable(parlor cli/main.cpp)
add_executable(Parlor::parlor ALIAS parlor)
target_link_libraries(parlor PRIVATE host_cli)
parlor_link_runtime_in(parlor)
set_target_properties(parlor PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# The server is a program of its own, so that no other command waits for its libraries to load.
add_executable(parlor-web cli/web_main.cpp)
target_link_libraries(parlor-web PRIVATE host_cli host_web)
set_target_properties(parlor-web PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                            "${PROJECT_BINARY_DIR}/${web_folder}")
install(TARGETS parlor-web RUNTIME DESTINATION ${web_folder})
parlor_share(page "${CMAKE_CURRENT_SOURCE_DIR}/web/page")
