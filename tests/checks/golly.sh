#!/bin/sh
# grid-life gives the same cells as Golly, for each rule family, with both kinds of edge and unbounded.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need golly
build test grid-life
GRID_LIFE=build/test/bin/grid-life python3 -B tests/cli/compare_golly.py
