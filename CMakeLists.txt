cmake_minimum_required(VERSION 3.21...3.31)

# include/grid/core.h is the one place that states the version.
file(STRINGS include/grid/core.h grid_version_lines REGEX "^#define GRID_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX MATCHALL "[0-9]+" grid_version "${grid_version_lines}")
list(JOIN grid_version "." grid_version)

# Given to project(), a subproject's version would become that of a parent that states none.
project(grid LANGUAGES C
        DESCRIPTION "Hex math, bit-packed Life and pixel-exact collision for games and simulations on grids")
set(PROJECT_VERSION ${grid_version})
string(REGEX MATCH "^[0-9]+" PROJECT_VERSION_MAJOR ${grid_version})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/grid/core.h)

option(GRID_THREADS "Let boards use more than one core" ON)
option(GRID_BUILD_EXAMPLES "Build the programs and examples" ${PROJECT_IS_TOP_LEVEL})
option(GRID_BUILD_TESTS "Build the tests and benchmarks (needs CMocka)" OFF)
option(GRID_ASSERTS "Check the library's invariants as it runs, which slows it" ${GRID_BUILD_TESTS})
option(GRID_BUILD_DOCS "Build the manual (needs Doxygen, doxygen-awesome-css and Python)" OFF)
option(GRID_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(GRID_WERROR "Treat compiler warnings as errors" OFF)

# As a subproject, libgrid leaves these to its parent.
if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_SHARED_LIBS "Build a shared library, not a static one" ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()
if(GRID_INSTALL)
    include(GNUInstallDirs)
endif()
include(cmake/GridTargets.cmake)
include(cmake/GridVector.cmake)

add_library(grid)
add_library(grid::grid ALIAS grid)
grid_set_compile_options(grid)
set_target_properties(grid PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    C_VISIBILITY_PRESET hidden)
if(NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
    set_target_properties(grid PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
target_include_directories(grid PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" PRIVATE src)
target_compile_definitions(grid PRIVATE
    GRID_BUILDING GRID_THREADS=$<BOOL:${GRID_THREADS}> GRID_ASSERTS=$<BOOL:${GRID_ASSERTS}>)
if(NOT BUILD_SHARED_LIBS)
    target_compile_definitions(grid PUBLIC GRID_STATIC)
endif()
if(UNIX)
    target_link_libraries(grid PRIVATE m)
endif()
if(GRID_THREADS AND NOT WIN32) # Windows has its own, with no library to name
    set(THREADS_PREFER_PTHREAD_FLAG ON)
    find_package(Threads REQUIRED)
    target_link_libraries(grid PRIVATE Threads::Threads)
endif()
grid_add_folders(src)

if(GRID_BUILD_EXAMPLES)
    grid_add_folders(examples)
endif()
if(GRID_BUILD_TESTS)
    enable_testing()
    include(cmake/GridTests.cmake)
    grid_add_folders(tests)
endif()
if(GRID_BUILD_DOCS)
    add_subdirectory(docs)
endif()
if(GRID_INSTALL)
    include(cmake/GridInstall.cmake)
    if(PROJECT_IS_TOP_LEVEL)
        include(cmake/GridPackage.cmake)
    endif()
endif()
