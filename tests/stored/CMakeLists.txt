# The mpi check runs the checkpoint's test.
if(NOT TARGET grid-life OR NOT TARGET grid-asterisk OR CMAKE_CROSSCOMPILING)
    return()
endif()
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME stored COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_stored.py" Life Asterisk)
set_tests_properties(stored PROPERTIES
    ENVIRONMENT "GRID_LIFE=$<TARGET_FILE:grid-life>;GRID_ASTERISK=$<TARGET_FILE:grid-asterisk>")
