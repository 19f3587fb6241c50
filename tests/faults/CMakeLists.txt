add_library(fault_harness STATIC scenario.c world.c)
grid_set_compile_options(fault_harness)
target_link_libraries(fault_harness PUBLIC grid_test_support)
target_compile_definitions(fault_harness PUBLIC TEST_THREADS=$<BOOL:${GRID_THREADS}>)

foreach(module life pattern hex)
    grid_add_test(faults_${module} SOURCES test_${module}.c LIBRARIES fault_harness)
endforeach()
grid_add_test(faults_object SOURCES test_object.c LIBRARIES life_reference)
grid_add_test(faults_rule_files SOURCES test_rule_files.c)
grid_add_test(faults_tree_states SOURCES test_tree_states.c LIBRARIES fault_harness)
grid_add_test(faults_general SOURCES test_general.c LIBRARIES fault_harness)

# The rest replaces pthread_create(), which takes an ELF dynamic linker.
if(NOT GRID_THREADS OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
grid_add_test(faults_threads SOURCES test_threads.c thread_gate.c
              LIBRARIES fault_harness Threads::Threads ${CMAKE_DL_LIBS})
grid_add_test(faults_process SOURCES test_process.c thread_gate.c
              LIBRARIES fault_harness Threads::Threads ${CMAKE_DL_LIBS})

if(TARGET grid-life AND NOT CMAKE_CROSSCOMPILING)
    add_library(thread_gate MODULE thread_gate.c)
    grid_set_compile_options(thread_gate)
    target_include_directories(thread_gate PRIVATE "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(thread_gate PRIVATE ${CMAKE_DL_LIBS})

    grid_add_python_test(faults_grid_life test_no_threads.py
        ENVIRONMENT "GRID_LIFE=$<TARGET_FILE:grid-life>" "THREAD_GATE=$<TARGET_FILE:thread_gate>"
                    "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
endif()
