#!/bin/sh
# Under both gcc and clang, all C code builds with no warning. The C tests pass under clang, as ./dev test shows that
# they do under gcc. A Debug build of the library has no warning either.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_front_end_packages
need_mpi_packages
need clang
build test all benchmarks
build clang all benchmarks
run_tests clang -L cmocka
build debug grid
