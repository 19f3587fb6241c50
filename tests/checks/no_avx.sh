#!/bin/sh
# A default x86-64 build passes the C tests on a CPU with no AVX, SSE4 or POPCNT, under qemu-user. It picks the widest
# path that a CPU can run, and ignores a GRID_SIMD that names a wider one.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

if [ "$(uname -m)" != x86_64 ]; then
    say "Skipped: this check needs an x86-64 build."
    exit
fi
need_test_packages
need qemu-user jq
build test
export GRID_TEST_EMULATED=1 # for test_is_emulated()
unset GRID_SIMD

# picks CPU FORCED_PATH EXPECTED_PATH
picks() {
    picked=$(GRID_SIMD=$2 qemu-x86_64 -cpu "$1" build/test/bin/print_simd_name 2>/dev/null) || picked="a crash"
    [ "$picked" = "$3" ] || die "On $1 with GRID_SIMD=$2, expected $3 but got $picked."
}
picks qemu64 '' sse2
picks qemu64 avx2 sse2
picks qemu64 portable portable
picks SandyBridge avx2 sse2    # AVX, but no AVX2
picks Haswell,-xsave avx2 sse2 # AVX2, but the system does not save its registers
for hidden in popcnt sse4.2 sse4.1 avx; do # AVX2, without something that code for AVX2 may use
    picks "Haswell,-$hidden" avx2 sse2
done
picks Haswell avx512 avx2

programs=$(ctest --test-dir build/test -L cmocka --show-only=json-v1 | jq -er '[.tests[].command[0]] | unique[]')
make_scratch
echo "$programs" | xargs -d '\n' -n 1 -P "$JOBS" qemu-x86_64 -cpu qemu64 >"$SCRATCH/log" 2>&1 ||
    die "$(grep -Ev '^\[ +(RUN|OK) +\]' "$SCRATCH/log")
The tests failed on a CPU without AVX."
