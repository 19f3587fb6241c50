# ctypes loads only a shared library that is built for this machine.
if(NOT BUILD_SHARED_LIBS OR NOT GRID_BUILD_EXAMPLES OR CMAKE_CROSSCOMPILING)
    return()
endif()
grid_add_python_test(python_example test_example.py ENVIRONMENT "GRID_LIBRARY=$<TARGET_FILE:grid>")
