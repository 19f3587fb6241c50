grid_add_test(hex_areas SOURCES test_areas.c)
grid_add_test(hex_line SOURCES test_line.c)
grid_add_test(hex_parts SOURCES test_parts.c)
grid_add_test(hex_layout SOURCES test_layout.c LIBRARIES $<$<BOOL:${UNIX}>:m>)
grid_add_test(hex_pick SOURCES test_pick.c LIBRARIES $<$<BOOL:${UNIX}>:m> EACH_SIMD)
grid_add_test(hex_coordinates SOURCES test_coordinates.c)

# A plain `inline` function that is not inlined is a call to the library's exported form.
if(NOT MSVC)
    grid_add_test(hex_exported SOURCES test_coordinates.c)
    target_compile_definitions(test_hex_exported PRIVATE GRID_INLINE=inline)
    target_compile_options(test_hex_exported PRIVATE -O0 -fno-inline)
endif()

# tests/checks/hex_linking.sh shows what these link to. They are built here for the warnings and the linter.
foreach(name IN ITEMS inline_only integer_only)
    grid_add_executable(hex_${name} SOURCES ${name}.c)
    add_test(NAME hex_${name} COMMAND hex_${name})
endforeach()

grid_add_test(hex_guide SOURCES test_guide.c)
if(TARGET hexmap AND NOT CMAKE_CROSSCOMPILING)
    find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
    add_test(NAME hexmap COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_hexmap.py")
    set_tests_properties(hexmap PROPERTIES ENVIRONMENT "HEXMAP=$<TARGET_FILE:hexmap>")
endif()
