# Installs the library, its headers, the CMake package and the pkg-config file. The prefix can be moved afterward.

include(CMakePackageConfigHelpers)

install(TARGETS grid EXPORT grid-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/grid TYPE INCLUDE FILES_MATCHING PATTERN "*.h")
install(FILES LICENSE README.md DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/libgrid")

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/grid")
install(EXPORT grid-targets NAMESPACE grid:: DESTINATION "${package_dir}")
configure_file(cmake/grid-config.cmake.in package/grid-config.cmake @ONLY)
write_basic_package_version_file(package/grid-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/package/grid-config.cmake"
              "${PROJECT_BINARY_DIR}/package/grid-config-version.cmake" DESTINATION "${package_dir}")

# The .pc file finds the prefix from its own place, unless an absolute libdir parts the two.
if(IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
    set(pc_prefix "${CMAKE_INSTALL_PREFIX}")
else()
    file(RELATIVE_PATH pc_prefix "/prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig" "/prefix")
    string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${pc_prefix}")
endif()
# APPEND keeps an absolute path as it is.
cmake_path(APPEND pc_libdir "\${prefix}" "${CMAKE_INSTALL_LIBDIR}")
cmake_path(APPEND pc_includedir "\${prefix}" "${CMAKE_INSTALL_INCLUDEDIR}")

set(pc_system_libs "")
if(UNIX)
    string(APPEND pc_system_libs " -lm")
endif()
if(GRID_THREADS AND CMAKE_THREAD_LIBS_INIT)
    string(APPEND pc_system_libs " ${CMAKE_THREAD_LIBS_INIT}")
endif()
# With only a static library installed, plain `pkg-config --libs` must be enough too.
if(BUILD_SHARED_LIBS)
    set(pc_private_libs "${pc_system_libs}")
else()
    set(pc_public_libs "${pc_system_libs}")
    set(pc_definitions " -DGRID_STATIC")
endif()
configure_file(libgrid.pc.in package/libgrid.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/libgrid.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
