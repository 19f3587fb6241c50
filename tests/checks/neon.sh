#!/bin/sh
# The library's tests pass on the NEON path, under qemu-user.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh
. tools/cross.sh

need gcc-aarch64-linux-gnu
run_cross_tests arm64
