if(TARGET grid-census AND TARGET grid-life)
    grid_add_python_test(grid_census test_grid_census.py
        ENVIRONMENT "GRID_CENSUS=$<TARGET_FILE:grid-census>" "GRID_LIFE=$<TARGET_FILE:grid-life>")
endif()
