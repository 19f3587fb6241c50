#!/bin/sh
# The library's tests pass on the AVX-512 path: natively where the CPU has it, and through SIMDe where not.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
if grep -qsw avx512f /proc/cpuinfo; then
    # The core test fails unless this path is the one picked.
    run_tests test -R '^core$|\.avx512$'
else
    say "This CPU has no AVX-512, so SIMDe stands in for it."
    need libsimde-dev
    export GRID_TEST_EMULATED=1 # for test_is_emulated()
    run_tests simde
fi
