#!/bin/sh
# The manual builds, and every public name has a comment.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_build_packages
need doxygen doxygen-awesome-css
build docs docs
