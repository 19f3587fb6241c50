#!/bin/sh
# The tests pass under AddressSanitizer and UndefinedBehaviorSanitizer.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need clang libclang-rt-dev llvm
export ASAN_OPTIONS=allocator_may_return_null=1 UBSAN_OPTIONS=print_stacktrace=1
run_tests asan
