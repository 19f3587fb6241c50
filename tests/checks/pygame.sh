#!/bin/sh
# Regions, outlines, centroids, scaling, dilation and the overlap mask give the same cells as pygame.mask.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need python3-pygame
build test grid
# Debian's package is for Debian's Python, which may not be the first on the PATH.
PYGAME_HIDE_SUPPORT_PROMPT=1 /usr/bin/python3 -B tests/bitmap/compare_pygame.py build/test/libgrid.so
