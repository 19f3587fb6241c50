#!/bin/sh
# The manual builds, every public name has a comment, and no link or name in it or the README leads nowhere.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_build_packages
need doxygen doxygen-awesome-css python3
build docs docs
