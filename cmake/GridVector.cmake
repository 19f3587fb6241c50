# core/simd.h says why gcc on Windows needs this. It takes binutils 2.38.
if((WIN32 OR CYGWIN) AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    include(CheckCCompilerFlag)
    check_c_compiler_flag(-Wa,-muse-unaligned-vector-move GRID_UNALIGNED_VECTOR_MOVES)
endif()

# grid_add_vector_template(module/name_template.h)
# Compiles a template once per instruction set. Each copy is empty unless core/simd.h says that the target
# architecture has that set, and no copy needs compiler flags of its own.
function(grid_add_vector_template template)
    string(REGEX REPLACE "_template\\.h$" "" stem "${template}")
    string(REPLACE "/" "_" stem "${stem}")
    foreach(path portable sse2 avx2 avx512 neon simd128)
        string(TOUPPER ${path} upper)
        set(copy "${PROJECT_BINARY_DIR}/vector/${stem}_${path}.c")
        file(CONFIGURE OUTPUT "${copy}" @ONLY CONTENT [[
#include "core/simd.h"
#ifdef GRID_HAS_@upper@
#include "core/simd/real_@path@.h"
#include "core/simd/vector_@path@.h"

#include "@template@"
#endif
]])
        target_sources(grid PRIVATE "${copy}")
    endforeach()
    if(GRID_UNALIGNED_VECTOR_MOVES)
        target_compile_options(grid PRIVATE -Wa,-muse-unaligned-vector-move)
        target_compile_definitions(grid PRIVATE GRID_UNALIGNED_VECTOR_MOVES)
    endif()
endfunction()
