#!/bin/sh
# All C code builds with no warning under gcc and clang, and so does a Debug build of the library.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_front_end_packages
need_mpi_packages
need clang
build gcc
build debug grid
build clang
