# CPack: the source archive, and Debian packages. `./dev package` makes them all.

set(CPACK_PACKAGE_NAME libgrid)
set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
set(CPACK_PACKAGE_VENDOR "The libgrid authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}" CACHE STRING "The packages' maintainer, as Name <address>")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "") # or it would displace each package's own
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME "libgrid-${PROJECT_VERSION}")
set(CPACK_GRID_SOURCE_DIR "${PROJECT_SOURCE_DIR}")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/package_source.cmake")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(CPACK_GENERATOR DEB)
else()
    set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${PROJECT_BINARY_DIR}")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/package_debian.cmake")

# grid_add_package(NAME SECTION DESCRIPTION COMPONENT...)
# The description's first line is the summary. A package whose components were not built is not made.
macro(grid_add_package name section description)
    string(TOUPPER ${name} upper)
    set(CPACK_DEBIAN_${upper}_PACKAGE_NAME ${name})
    set(CPACK_DEBIAN_${upper}_PACKAGE_SECTION ${section})
    set(CPACK_DEBIAN_${upper}_DESCRIPTION "${description}")
    if(NOT "${name}" STREQUAL "libgrid")
        set(CPACK_DEBIAN_${upper}_PACKAGE_DEPENDS "libgrid (= ${PROJECT_VERSION})")
    endif()
    foreach(component ${ARGN})
        string(TOUPPER ${component} upper)
        set(CPACK_COMPONENT_${upper}_GROUP ${name})
    endforeach()
endmacro()

# The programs that need SDL2 and MPI are packed apart, so that the rest can be installed without those.
grid_add_package(libgrid libs [[hex math, Life and pixel-exact collision
A C library for games and simulations on grids, with its headers.
It comes with grid-life, which runs Life patterns, grid-census, which counts
what random soups leave, and grid-hexgen, which writes the hex math in other
languages.]] Unspecified grid-life grid-census grid-hexgen)
grid_add_package(grid-asterisk misc [[arcade game of climbing and diving
Fly past the stars and trees, in a window or a terminal.]] grid-asterisk)
grid_add_package(grid-life-mpi science [[Game of Life across many machines
Runs a torus that is cut into a band for each MPI rank, with checkpoints.]] grid-life-mpi)
set(CPACK_DEBIAN_GRID-LIFE-MPI_PACKAGE_RECOMMENDS mpi-default-bin)

if(BUILD_SHARED_LIBS)
    set(CPACK_DEBIAN_LIBGRID_PACKAGE_CONTROL_EXTRA "${PROJECT_BINARY_DIR}/package/triggers")
    file(CONFIGURE OUTPUT "${CPACK_DEBIAN_LIBGRID_PACKAGE_CONTROL_EXTRA}" CONTENT "activate-noawait ldconfig\n")
endif()

include(CPack)
