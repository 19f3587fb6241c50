# Builds WebAssembly with SIMD128, using clang, lld and wasi-libc. Debian's wasi-libc needs no sysroot; for another,
# set CMAKE_SYSROOT.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory")
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
