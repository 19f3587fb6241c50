#!/bin/sh
# mpirun.sh RANKS COMMAND...: starts any number of Open MPI ranks on this machine alone, over shared memory.
set -eu
set -- -n "$@"
[ "$(id -u)" != 0 ] || set -- --allow-run-as-root "$@"
exec mpirun --quiet --oversubscribe --mca pml ob1 --mca btl self,vader --mca btl_vader_single_copy_mechanism none \
    --mca oob_tcp_if_include 127.0.0.0/8 "$@"
