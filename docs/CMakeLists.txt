find_package(Doxygen REQUIRED)
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
find_path(GRID_DOCS_THEME_DIR doxygen-awesome.css PATHS ${CMAKE_SYSTEM_PREFIX_PATH}
          PATH_SUFFIXES share/doxygen-awesome-css REQUIRED)

add_custom_target(docs ALL
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${PROJECT_BINARY_DIR}/html" "${PROJECT_BINARY_DIR}/xml"
    COMMAND Python3::Interpreter -B tools/manual/sidebar.py "${PROJECT_BINARY_DIR}/layout.xml"
    COMMAND "${CMAKE_COMMAND}" -E env "GRID_DOCS_VERSION=${PROJECT_VERSION}" "GRID_DOCS_OUTPUT=${PROJECT_BINARY_DIR}"
            "GRID_DOCS_THEME_DIR=${GRID_DOCS_THEME_DIR}" "GRID_DOCS_PYTHON=${Python3_EXECUTABLE}"
            "${DOXYGEN_EXECUTABLE}" docs/Doxyfile
    COMMAND Python3::Interpreter -B tools/manual/verify.py "${PROJECT_BINARY_DIR}/xml"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Building the manual"
    VERBATIM)
if(GRID_INSTALL)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/html" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/libgrid")
endif()
