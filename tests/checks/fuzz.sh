#!/bin/sh
# The pattern and rule parsers, and the boards that they lead to, survive a brief, repeatable run of libFuzzer.
# Arguments go to libFuzzer. For ten minutes: tests/checks/fuzz.sh -runs=-1 -seed=0 -max_total_time=600
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need clang libclang-rt-dev llvm
build asan grid
mkdir -p build/fuzz
# Only the parsers, the writers and the tree guide the fuzzer, as the vector kernels would take minutes to instrument.
# The rest comes from the sanitized library.
clang -O1 -gline-tables-only -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -Iinclude -Isrc \
    -DGRID_STATIC -DGRID_ASSERTS=1 -o build/fuzz/pattern tests/fuzz/pattern.c \
    src/pattern/*.c src/pattern/formats/*.c src/rule/*.c src/rule/*/*.c src/life/tree/*.c build/asan/libgrid.a
make_scratch
run_sanitized build/fuzz/pattern -seed=1 -runs=10000 -max_len=1024 -timeout=10 -verbosity=0 -print_final_stats=1 \
    -artifact_prefix=build/fuzz/ "$@" "$SCRATCH" tests/fuzz/seeds
