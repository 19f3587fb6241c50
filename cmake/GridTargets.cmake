# What all of libgrid's targets share.

# 32-bit x86 computes doubles on the x87 by default, in 80 bits.
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND NOT MSVC)
    include(CheckSymbolExists)
    check_symbol_exists(__i386__ "" GRID_TARGET_IS_I386)
endif()

# Strict C11, the project's warnings, and floating point that is the same on every CPU.
function(grid_set_compile_options target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    if(MSVC)
        target_compile_options(${target} PRIVATE
            /fp:precise $<$<C_COMPILER_ID:Clang>:/clang:-ffp-contract=off> /W4 $<$<BOOL:${GRID_WERROR}>:/WX>)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -fno-fast-math -ffp-contract=off "$<$<BOOL:${GRID_TARGET_IS_I386}>:-msse2;-mfpmath=sse>"
            -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wvla $<$<BOOL:${GRID_WERROR}>:-Werror>)
        if(MINGW) # its isfinite() and isnan() name the float form for every argument
            target_compile_options(${target} PRIVATE -Wno-float-conversion)
        endif()
    endif()
endfunction()

# Adds each folder of `parent` that has a CMakeLists.txt.
function(grid_add_folders parent)
    file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt")
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endfunction()

# grid_add_example_library(NAME file...)
# Code that programs or their tests share, built only when one needs it. Its headers are named from examples/.
function(grid_add_example_library name)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
    grid_set_compile_options(${name})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/examples")
    target_link_libraries(${name} PUBLIC grid::grid)
endfunction()

# grid_add_executable(NAME SOURCES file... [LIBRARIES library...])
# A program that sees libgrid's public headers and is not installed.
function(grid_add_executable name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    grid_set_compile_options(${name})
    target_link_libraries(${name} PRIVATE grid::grid ${arg_LIBRARIES})
endfunction()

# grid_add_program(NAME SOURCES file... [LIBRARIES library...])
# The same, installed as the component NAME with its man page, NAME.1.in in the calling folder. It finds the library by
# a relative path, so the prefix can be moved.
function(grid_add_program name)
    grid_add_executable(${name} ${ARGN})
    if(NOT GRID_INSTALL)
        return()
    endif()
    install(TARGETS ${name} COMPONENT ${name})
    string(TIMESTAMP page_date "%Y-%m-%d" UTC)
    configure_file(${name}.1.in "${PROJECT_BINARY_DIR}/man/${name}.1" @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/man/${name}.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT ${name})
    if(NOT BUILD_SHARED_LIBS OR DEFINED CMAKE_INSTALL_RPATH)
        return()
    endif()
    file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    if(IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
        set(rpath "${CMAKE_INSTALL_LIBDIR}")
    elseif(APPLE)
        set(rpath "@loader_path/${bin_to_lib}")
    else()
        set(rpath "$ORIGIN/${bin_to_lib}")
    endif()
    set_target_properties(${name} PROPERTIES INSTALL_RPATH "${rpath}")
endfunction()

# grid_find_module(PREFIX MODULE)
# Looks for an optional pkg-config module. Sets PREFIX_FOUND, and makes the target PkgConfig::PREFIX.
macro(grid_find_module prefix module)
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
        pkg_check_modules(${prefix} QUIET IMPORTED_TARGET ${module})
    else()
        set(${prefix}_FOUND FALSE)
    endif()
endmacro()
