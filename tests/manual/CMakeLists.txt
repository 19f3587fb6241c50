add_test(NAME manual_shows_compiled_code
         COMMAND "${CMAKE_COMMAND}" "-DCHECKOUT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/snippets.cmake")

# The committed pictures are what the library draws today.
if(GRID_BUILD_EXAMPLES AND NOT CMAKE_CROSSCOMPILING)
    grid_add_executable(figures SOURCES figures.c mask_figures.c panels.c)
    foreach(name IN ITEMS banner collision collision-responses mask-regions mask-shapes)
        add_test(NAME manual_${name}_is_current
                 COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:figures>" "-DARGUMENTS=${name}"
                         "-DEXPECTED=${PROJECT_SOURCE_DIR}/docs/images/${name}.svg"
                         -P "${PROJECT_SOURCE_DIR}/tests/quickstart/output.cmake")
    endforeach()
    grid_add_executable(hex_figures SOURCES hex_figures.c)
    foreach(name IN ITEMS circle edges regions wrapping)
        add_test(NAME manual_hex_${name}_is_current
                 COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:hex_figures>" "-DARGUMENTS=${name}"
                         "-DEXPECTED=${PROJECT_SOURCE_DIR}/docs/images/hex-${name}.svg"
                         -P "${PROJECT_SOURCE_DIR}/tests/quickstart/output.cmake")
    endforeach()
    grid_add_executable(search_figures SOURCES search_figures.c panels.c)
    foreach(name IN ITEMS hex-approach hex-fields square-fields square-moves square-sight)
        add_test(NAME manual_${name}_is_current
                 COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:search_figures>" "-DARGUMENTS=${name}"
                         "-DEXPECTED=${PROJECT_SOURCE_DIR}/docs/images/${name}.svg"
                         -P "${PROJECT_SOURCE_DIR}/tests/quickstart/output.cmake")
    endforeach()
endif()
