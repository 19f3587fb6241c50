#!/bin/sh
# With GRID_THREADS=OFF, the library's tests pass and it refers to no threads.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need binutils
run_tests no-threads
symbols=$(nm --undefined-only --just-symbols build/no-threads/libgrid.a)
if echo "$symbols" | grep -E '^(pthread|sched|thrd)_'; then die "The library must not need those."; fi
