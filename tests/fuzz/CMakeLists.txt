# Only the fuzz preset instruments the library. Other builds compile the target to keep it warning-free.
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
    grid_add_executable(fuzz_pattern SOURCES pattern.c)
    target_link_options(fuzz_pattern PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz_pattern OBJECT pattern.c)
    grid_set_compile_options(fuzz_pattern)
    target_link_libraries(fuzz_pattern PRIVATE grid)
endif()
