if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    find_package(MPI QUIET COMPONENTS C)
endif()
if(NOT MPI_C_FOUND)
    message(STATUS "Leaving out grid-life-mpi: it needs MPI")
    return()
endif()
grid_add_program(grid-life-mpi LIBRARIES grid_example_common MPI::MPI_C
    SOURCES arguments.c band.c checkpoint.c load.c main.c pbm.c team.c)
