#!/bin/sh
# The tests that can start threads pass under ThreadSanitizer.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need clang libclang-rt-dev llvm
export TSAN_OPTIONS=allocator_may_return_null=1:halt_on_error=1
# ThreadSanitizer holds a signal back until a blocked write returns, so it cannot run the test of stopping one.
# The hex, square and bitmap modules start no threads, and a race is the same on each vector path.
run_tests tsan --exclude-regex '^cli_blocked$|^(hex|square|search|bitmap|collide|asterisk)|\.(portable|avx2|avx512)$'
