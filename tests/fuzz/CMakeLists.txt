# The fuzz check links and runs this target. It is compiled here to keep it free of warnings.
if(WIN32) # no aligned_alloc
    return()
endif()
add_library(fuzz_pattern OBJECT pattern.c)
grid_set_compile_options(fuzz_pattern)
target_link_libraries(fuzz_pattern PRIVATE grid)
