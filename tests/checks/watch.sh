#!/bin/sh
# grid-life's live view works in a terminal, and a build without its libraries says what it lacks.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need tmux
build test grid-life
PYTHONPATH=tests/support GRID_LIFE=build/test/bin/grid-life python3 -B tests/cli/drive_watch.py "$@"

make_scratch
cmake -S . -B "$SCRATCH" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DGRID_BUILD_TESTS=OFF -DCMAKE_DISABLE_FIND_PACKAGE_PNG=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_GIF=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON >"$SCRATCH/log" 2>&1
quietly cmake --build "$SCRATCH" --parallel "$JOBS" --target grid-life
cd "$SCRATCH"

# lacks LIBRARY OPTION
lacks() {
    grep -q "Leaving out grid-life's .* $1" log || die "The build did not say that it lacks $1."
    bin/grid-life --soup 50 -s 8x8 "$2" 2>&1 | grep -q "built without $1" || die "$2 did not say that it lacks $1."
}
lacks libpng --output=soup.png
lacks giflib --output=soup.gif
lacks ncursesw --watch
