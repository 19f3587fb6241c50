find_package(Doxygen REQUIRED)
find_file(GRID_DOCS_THEME doxygen-awesome.css PATHS ${CMAKE_SYSTEM_PREFIX_PATH}
          PATH_SUFFIXES share/doxygen-awesome-css REQUIRED)

add_custom_target(docs ALL
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${PROJECT_BINARY_DIR}/html"
    COMMAND "${CMAKE_COMMAND}" -E env "GRID_DOCS_VERSION=${PROJECT_VERSION}" "GRID_DOCS_OUTPUT=${PROJECT_BINARY_DIR}"
            "GRID_DOCS_THEME=${GRID_DOCS_THEME}" "${DOXYGEN_EXECUTABLE}" docs/Doxyfile
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Building the manual"
    VERBATIM)
if(GRID_INSTALL)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/html" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/libgrid")
endif()
