#!/bin/sh
# The pattern and rule parsers survive a brief, repeatable run of libFuzzer.
# Arguments go to libFuzzer. For ten minutes: tests/checks/fuzz.sh -runs=-1 -seed=0 -max_total_time=600
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need clang libclang-rt-dev llvm
mkdir -p build/fuzz
# Only the parsers and writers: the vector kernels would take minutes to instrument. The writers can also take a
# grid_life, which the fuzzer never gives them, so those calls are left unresolved.
find src/pattern src/life/rule*.c -name '*.c' ! -name transfer.c -exec \
    clang -O1 -gline-tables-only -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -Iinclude -Isrc \
    -o build/fuzz/pattern tests/fuzz/pattern.c src/core/error.c src/core/memory.c src/core/status.c \
    src/life/hensel.c src/life/circuit.c -no-pie -Wl,--unresolved-symbols=ignore-in-object-files {} +
make_scratch
run_sanitized build/fuzz/pattern -seed=1 -runs=10000 -max_len=1024 -timeout=10 -verbosity=0 -print_final_stats=1 \
    -artifact_prefix=build/fuzz/ "$@" "$SCRATCH" tests/fuzz/seeds
