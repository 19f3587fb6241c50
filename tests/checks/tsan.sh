#!/bin/sh
# The tests pass under ThreadSanitizer.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need clang libclang-rt-dev llvm
export TSAN_OPTIONS=allocator_may_return_null=1:halt_on_error=1
run_tests tsan
