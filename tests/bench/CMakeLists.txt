add_library(grid_bench_timing STATIC EXCLUDE_FROM_ALL timing.c)
grid_set_compile_options(grid_bench_timing)
target_include_directories(grid_bench_timing PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(grid_bench_timing PUBLIC _DEFAULT_SOURCE)

grid_add_bench(life SOURCES life.c)
grid_add_bench(hex_line SOURCES hex_line.c LIBRARIES $<$<BOOL:${UNIX}>:m>)
grid_add_bench(hex_pick SOURCES hex_pick.c LIBRARIES $<$<BOOL:${UNIX}>:m>)
