find_package(benchmark REQUIRED)

# It finds the modules and variants as `parlor` does: from the folder above its own.
add_executable(bench_loops loops.cpp)
target_link_libraries(bench_loops PRIVATE host_players host_program benchmark::benchmark)
add_dependencies(bench_loops games examples)
