#!/bin/sh
# grid-life gives the same cells as Golly, for each rule family and kind of board, and Golly opens what it writes.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need golly
build test grid-life
GRID_LIFE=build/test/bin/grid-life python3 -B tests/cli/compare_golly.py
python3 -B tests/pattern/golly_opens.py build/test/bin/grid-life
