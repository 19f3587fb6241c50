#!/bin/sh
# Under both gcc and clang, all C code builds with no warning and the C tests pass. A Debug build of the library has no
# warning either.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_front_end_packages
need_mpi_packages
need clang
run_tests gcc -L cmocka
run_tests clang -L cmocka
build debug grid
