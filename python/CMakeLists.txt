find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
nanobind_add_module(_native NB_SUPPRESS_WARNINGS ${sources})
target_compile_options(nanobind-static PRIVATE -w)
set_target_properties(_native PROPERTIES UNITY_BUILD ON)
target_link_libraries(_native PRIVATE host_learning host_report)
# No other extension may meet the host's symbols, or its libraries'.
target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)
install(TARGETS _native LIBRARY DESTINATION "${SKBUILD_PLATLIB_DIR}/parlor")
