#!/bin/sh
# architectures.sh [PRESET...]: the library's tests pass under qemu-user on NEON, on a 32-bit CPU and on a big-endian one.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh
. tools/cross.sh

need cmake ninja-build qemu-user
export GRID_TEST_EMULATED=1 # for test_is_emulated()
[ $# -gt 0 ] || set -- arm64 armhf s390x
for architecture; do
    triplet=$(cmake --preset "$architecture" -N | sed -n 's/^ *GRID_TRIPLET="\(.*\)"/\1/p')
    [ -n "$triplet" ] || die "$architecture is not a preset for another architecture."
    need "gcc-$triplet" "libc6-dev-$architecture-cross"
    build_cmocka "$architecture" "$triplet"
    run_tests "$architecture"
done
