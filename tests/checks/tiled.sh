#!/bin/sh
# grid_hex_layout_from_tiled() puts each tile where Tiled's tmxrasterizer draws it: on odd and even sizes, and for both
# stagger axes and indices.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need tiled
build test grid
python3 -B tests/hex/compare_tiled.py build/test/libgrid.so
