#!/bin/sh
# grid-asterisk can be played in a window and in a terminal, and says what it leaves out without their libraries.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_front_end_packages
need xvfb xkb-data xdotool tmux
build test grid-asterisk
PYTHONPATH=tests/support GRID_ASTERISK=build/test/bin/grid-asterisk \
    python3 -B tests/asterisk/drive_front_ends.py "$@"

make_scratch
cmake -S . -B "$SCRATCH" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON >"$SCRATCH/log" 2>&1
[ "$(grep -c "Leaving out grid-asterisk's" "$SCRATCH/log")" = 2 ] || die "The build did not say what it left out."
quietly cmake --build "$SCRATCH" --parallel "$JOBS" --target grid-asterisk
quietly "$SCRATCH/bin/grid-asterisk" --headless --autoplay --seed 1
