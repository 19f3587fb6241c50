#!/bin/sh
# grid-life-mpi gives grid-life's cells on any number of ranks and keeps its checkpoints whole. Without MPI, the build
# says that it leaves the program out.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need_mpi_packages
build test grid-life grid-life-mpi
GRID_LIFE=build/test/bin/grid-life GRID_LIFE_MPI=build/test/bin/grid-life-mpi python3 -B tests/cli/drive_mpi.py "$@"
GRID_LIFE_MPI=build/test/bin/grid-life-mpi python3 -B tests/stored/test_stored.py Checkpoint

make_scratch
cmake -S . -B "$SCRATCH" -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON >"$SCRATCH/log" 2>&1
grep -q "Leaving out grid-life-mpi" "$SCRATCH/log" || die "The build did not say what it left out."
