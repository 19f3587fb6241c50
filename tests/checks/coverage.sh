#!/bin/sh
# The library's own tests run at least 95% of the lines in src and include, on the vector paths that this CPU has.
# A line of a template counts once. build/coverage/missed.txt lists the lines that did not run.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

LEAST_PERCENT=95

need_test_packages
need clang libclang-rt-dev llvm
make_scratch

export LLVM_PROFILE_FILE="$SCRATCH/%m.profraw"
quietly run_tests coverage --label-regex cmocka
llvm-profdata merge --sparse -o "$SCRATCH/counts" "$SCRATCH"/*.profraw

# The tests' objects hold the public inline functions. Each vector path has objects of its own.
ninja -C build/coverage -t targets all | sed -n 's|^\(.*\.c\.o\):.*|build/coverage/\1|p' |
    grep -v '/tests/\(bench\|fuzz\)/' >"$SCRATCH/objects"
counted='' left_out=''
paths=$(sed -n 's|.*/vector/.*_\(.*\)\.c\.o$|\1|p' "$SCRATCH/objects" | sort -u)
for path in $paths; do
    if GRID_SIMD=$path build/coverage/bin/test_core >/dev/null 2>&1; then
        counted="$counted $path"
    else
        left_out="$left_out $path"
        sed -i "/\/vector\/.*_$path\.c\.o$/d" "$SCRATCH/objects"
    fi
done
say "Vector paths counted:$counted. Not counted, as this CPU cannot run them:$left_out."

export_lines() {
    sed '1!s/^/--object=/' "$SCRATCH/objects" >"$SCRATCH/arguments"
    llvm-cov export --format=lcov --instr-profile="$SCRATCH/counts" "@$SCRATCH/arguments" src include >"$SCRATCH/lines"
}
# It warns, harmlessly, of each inline function that is used in one file and unused in another of the same name.
quietly export_lines
: >build/coverage/missed.txt
awk -v least=$LEAST_PERCENT '
    /^SF:/ { file = substr($0, 4) }
    /^DA:/ {
        split(substr($0, 4), field, ",")
        lines++
        if (field[2] > 0) run++
        else print file ":" field[1] >"build/coverage/missed.txt"
    }
    END {
        printf "Line coverage of the library: %.2f%% (%d of %d lines)\n", lines ? 100 * run / lines : 0, run, lines
        exit !(lines && 100 * run >= least * lines)
    }' "$SCRATCH/lines" || die "That is under $LEAST_PERCENT%. See build/coverage/missed.txt."
