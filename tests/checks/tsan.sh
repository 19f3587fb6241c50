#!/bin/sh
# The tests pass under ThreadSanitizer.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need clang libclang-rt-dev llvm
export TSAN_OPTIONS=allocator_may_return_null=1:halt_on_error=1
# ThreadSanitizer holds a signal back until a blocked write returns, so it cannot run the test of stopping one.
run_tests tsan --exclude-regex '^cli_blocked$'
