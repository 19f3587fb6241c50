#!/bin/sh
# The pattern and rule parsers survive a brief, repeatable run of libFuzzer.
# Arguments go to libFuzzer. For ten minutes: tests/checks/fuzz.sh -runs=-1 -seed=0 -max_total_time=600
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need clang libclang-rt-dev llvm
build fuzz fuzz_pattern
make_scratch
set -- build/fuzz/bin/fuzz_pattern -seed=1 -runs=30000 -max_len=1024 -timeout=10 -verbosity=0 -print_final_stats=1 \
    -artifact_prefix=build/fuzz/ "$@" "$SCRATCH" tests/fuzz/seeds
run_sanitized "$@"
