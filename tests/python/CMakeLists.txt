# ctypes loads only a shared library that is built for this machine.
if(NOT BUILD_SHARED_LIBS OR NOT GRID_BUILD_EXAMPLES OR CMAKE_CROSSCOMPILING)
    return()
endif()
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME python_example COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_example.py")
set_tests_properties(python_example PROPERTIES ENVIRONMENT "GRID_LIBRARY=$<TARGET_FILE:grid>")
