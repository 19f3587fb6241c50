#!/bin/sh
# The page builds, its JavaScript passes tsc and ESLint, each tab works in headless Chromium and Firefox, and Life on
# the SIMD128 path gives the cells of native code.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need chromium firefox-esr
command -v npm >/dev/null || need nodejs npm
build test grid-life
build_web

GRID_DEV=$PWD/dev
GRID_LIFE=$PWD/build/test/bin/grid-life
CHROMIUM=${CHROMIUM:-$(command -v chromium)}
FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox)}
export GRID_DEV GRID_LIFE CHROMIUM FIREFOX

# The tools run on a copy, which keeps node_modules out of the sources.
work=build/web/check
rm -rf "$work/page" "$work"/*.js
mkdir -p "$work"
cp -R tests/web/. examples/web/page "$work"
cd "$work"
if ! cmp -s package-lock.json node_modules/installed.json; then
    quietly npm ci --ignore-scripts --no-audit --no-fund
    cp package-lock.json node_modules/installed.json
fi
node --test --test-reporter=spec ./*.test.js
node_modules/.bin/tsc
node_modules/.bin/eslint
