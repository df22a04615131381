# The SDK needs no package, so this folder also works as a project of its own.
cmake_minimum_required(VERSION 3.21)
project(ParlorSdk LANGUAGES CXX)

add_library(parlor_sdk INTERFACE)
add_library(Parlor::sdk ALIAS parlor_sdk)
set_target_properties(parlor_sdk PROPERTIES EXPORT_NAME sdk)
target_include_directories(parlor_sdk INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(parlor_sdk INTERFACE cxx_std_20)

include(cmake/ParlorGame.cmake)
