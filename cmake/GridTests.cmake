# How the folders under tests/ register their programs.

find_path(GRID_CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(GRID_CMOCKA_LIBRARY cmocka REQUIRED)

# Every CPU of the target architecture has the sure paths, so their tests may never be skipped.
set(GRID_SURE_SIMD portable)
set(GRID_OPTIONAL_SIMD "")
set(GRID_TEST_SIMD "" CACHE STRING "Test only these vector paths, and fail where one is missing")
if(GRID_TEST_SIMD)
    set(GRID_SURE_SIMD ${GRID_TEST_SIMD})
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    list(APPEND GRID_SURE_SIMD sse2)
    list(APPEND GRID_OPTIONAL_SIMD avx2 avx512)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|ARM64|arm64)$")
    list(APPEND GRID_SURE_SIMD neon)
endif()

# grid_add_test(NAME SOURCES file... [LIBRARIES library...] [EACH_SIMD])
# The CMocka program test_NAME. EACH_SIMD runs it once per vector path, as the tests NAME.PATH.
# Its tests have the label `cmocka`.
function(grid_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "EACH_SIMD" "" "SOURCES;LIBRARIES")
    grid_add_executable(test_${name} SOURCES ${arg_SOURCES} LIBRARIES grid_test_support ${arg_LIBRARIES})
    if(NOT arg_EACH_SIMD)
        add_test(NAME ${name} COMMAND test_${name})
        set_tests_properties(${name} PROPERTIES LABELS cmocka)
        return()
    endif()
    foreach(path IN LISTS GRID_SURE_SIMD GRID_OPTIONAL_SIMD)
        add_test(NAME ${name}.${path} COMMAND test_${name})
        set_tests_properties(${name}.${path} PROPERTIES LABELS cmocka ENVIRONMENT GRID_SIMD=${path})
        if(path IN_LIST GRID_OPTIONAL_SIMD)
            set_tests_properties(${name}.${path} PROPERTIES SKIP_REGULAR_EXPRESSION "no such vector path here")
        endif()
    endforeach()
endfunction()

# grid_add_python_test(NAME SCRIPT [ARGUMENTS word...] ENVIRONMENT NAME=value...)
# Runs a script of this folder, which finds what it tests through the environment.
function(grid_add_python_test name script)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "ARGUMENTS;ENVIRONMENT")
    find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${arg_ARGUMENTS})
    set_property(TEST ${name} PROPERTY ENVIRONMENT ${arg_ENVIRONMENT})
endfunction()

# grid_add_bench(NAME SOURCES file... [LIBRARIES library...])
# The benchmark bench_NAME. Only the `benchmarks` target builds it.
add_custom_target(benchmarks)
function(grid_add_bench name)
    grid_add_executable(bench_${name} ${ARGN} LIBRARIES grid_bench_timing)
    set_target_properties(bench_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(benchmarks bench_${name})
endfunction()
