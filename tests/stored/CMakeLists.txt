if(TARGET grid-census)
    grid_add_python_test(stored_census test_stored.py ARGUMENTS Census
        ENVIRONMENT "GRID_CENSUS=$<TARGET_FILE:grid-census>")
endif()

# The mpi check runs the checkpoint's test.
if(NOT TARGET grid-life OR NOT TARGET grid-asterisk OR CMAKE_CROSSCOMPILING)
    return()
endif()
grid_add_python_test(stored test_stored.py ARGUMENTS Life Families Asterisk
    ENVIRONMENT "GRID_LIFE=$<TARGET_FILE:grid-life>" "GRID_ASTERISK=$<TARGET_FILE:grid-asterisk>")
