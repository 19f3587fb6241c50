add_test(NAME readme_shows_compiled_programs
         COMMAND "${CMAKE_COMMAND}" "-DCHECKOUT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/readme.cmake")

# Each NAME.txt is what examples/quickstart/NAME.c must print, worked out without libgrid. The cave has
# many cheapest paths, so cave.txt shows the one that libgrid picks.
if(GRID_BUILD_EXAMPLES)
    file(GLOB expected_outputs CONFIGURE_DEPENDS *.txt)
    list(FILTER expected_outputs EXCLUDE REGEX "/CMakeLists.txt$")
    foreach(expected IN LISTS expected_outputs)
        cmake_path(GET expected STEM name)
        add_test(NAME quickstart_${name}
                 COMMAND "${CMAKE_COMMAND}" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
                         "-DPROGRAM=$<TARGET_FILE:quickstart_${name}>" "-DEXPECTED=${expected}"
                         -P "${CMAKE_CURRENT_SOURCE_DIR}/output.cmake")
    endforeach()
endif()
