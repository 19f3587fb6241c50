# An outside project. tests/checks/consumers.sh copies it, with main.c, out of the checkout.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(LIBGRID_CHECKOUT)
    set(settings "${CMAKE_BUILD_TYPE};${BUILD_SHARED_LIBS};${CMAKE_C_FLAGS};${CMAKE_INSTALL_LIBDIR}")
    add_subdirectory("${LIBGRID_CHECKOUT}" libgrid)
    if(NOT settings STREQUAL "${CMAKE_BUILD_TYPE};${BUILD_SHARED_LIBS};${CMAKE_C_FLAGS};${CMAKE_INSTALL_LIBDIR}")
        message(FATAL_ERROR "libgrid changed its parent's settings")
    endif()
    if(TARGET grid-life OR TARGET grid_test_support)
        message(FATAL_ERROR "libgrid added more than the library")
    endif()
else()
    find_package(grid REQUIRED)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE grid::grid)
