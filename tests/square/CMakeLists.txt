grid_add_test(square_guide SOURCES test_guide.c)
grid_add_test(square_line SOURCES test_line.c)
grid_add_test(square_sight SOURCES test_sight.c)
grid_add_test(square_workspace SOURCES test_workspace.c)

# A plain `inline` function that is not inlined is a call to the library's exported form.
if(NOT MSVC)
    grid_add_test(square_exported SOURCES test_line.c)
    target_compile_definitions(test_square_exported PRIVATE GRID_INLINE=inline)
    target_compile_options(test_square_exported PRIVATE -O0 -fno-inline)
endif()
