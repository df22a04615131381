cmake_minimum_required(VERSION 3.21)
project(@NAME@ LANGUAGES CXX)

# The hint is the Parlor that wrote this file; any other that CMake finds will do.
find_package(Parlor 1 REQUIRED HINTS "@PREFIX@")

enable_testing()
file(GLOB variants CONFIGURE_DEPENDS variants/*.yaml)
parlor_add_game(@NAME@ SOURCES @NAME@.cpp VARIANTS ${variants} GOLDEN golden SUITE golden/recorded)
