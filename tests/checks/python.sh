#!/bin/sh
# flake8 and mypy, on the Python example, and the Python that the tests and the manual use.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need flake8 mypy
flake8 --max-line-length 120 examples tests tools
mypy --strict --cache-dir build/mypy examples/python tools/manual
# Tests need no annotations, but those that they have must be right.
mypy --strict --allow-untyped-defs --allow-untyped-calls --cache-dir build/mypy \
    tests/abi tests/asterisk tests/census tests/cli tests/faults tests/hex tests/hexgen tests/support tests/stored
