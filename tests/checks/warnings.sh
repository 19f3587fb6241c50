#!/bin/sh
# All C code builds with no warning under gcc and clang.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_front_end_packages
need clang
build gcc
build clang
