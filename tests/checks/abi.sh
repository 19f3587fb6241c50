#!/bin/sh
# abi.sh [--update | --replace]: programs built or written against the baseline in tests/abi still work.
# libabigail compares the shared library, and declarations.py the headers. Additions pass.
#   --update   records the additions, once the check has passed
#   --replace  records a new baseline without checking, for a new major version
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

mode=${1:-}
case $mode in "" | --update | --replace) ;; *) die "Usage: $0 [--update | --replace]" ;; esac
need gcc libc6-dev cmake ninja-build clang python3 abigail-tools
make_scratch
baseline=tests/abi

# Writes the shared library's interface, with no paths, no places and no insides of opaque structs.
describe_library() (
    cd build/abi
    # --headers-dir goes by base names, which some private headers share. So name each as the library spells it.
    abidw --exported-interfaces-only libgrid.so | sed -n "s|.*filepath='\([^']*include/grid/[^/']*\)'.*|\1|p" |
        sort -u >"$SCRATCH/headers"
    set --
    while read -r header; do set -- "$@" --header-file "$header"; done <"$SCRATCH/headers"
    abidw "$@" --drop-private-types --exported-interfaces-only --drop-undefined-syms --no-elf-needed --no-corpus-path \
        --no-comp-dir-path --short-locs --no-show-locs --no-parameter-names --type-id-style hash libgrid.so
)

# compare_libraries OLD NEW. Any change that is left counts: abidiff calls few of them incompatible on its own.
compare_libraries() {
    abidiff --no-default-suppression --no-added-syms --leaf-changes-only "$1" "$2"
}

# must_notice SED_SCRIPT: the comparison fails against a baseline so altered.
must_notice() {
    sed "$1" "$SCRATCH/libgrid.abi" >"$SCRATCH/altered.abi"
    status=0
    compare_libraries "$SCRATCH/altered.abi" "$SCRATCH/libgrid.abi" >/dev/null || status=$?
    [ "$status" = 4 ] || [ "$status" = 12 ] || die "abidiff gave status $status for the planted change $1"
}

[ "$mode" = --replace ] || python3 -B $baseline/declarations.py check ${mode:+--allow-additions}

if [ "$(gcc -dumpmachine)" != x86_64-linux-gnu ]; then
    [ -z "$mode" ] || die "The baseline can be recorded only on x86_64-linux-gnu."
    say "Only the headers were checked. The shared library was NOT compared: its baseline is for x86_64-linux-gnu."
    exit 0
fi

build abi grid
describe_library >"$SCRATCH/libgrid.abi"
must_notice "s/\(name='grid_bitmap' size-in-bits='\)[0-9]*/\1640/"
must_notice "s/\(name='GRID_ERR_IO' value='\)[0-9]*/\199/"
must_notice "s/'grid_version'/'grid_gone'/g"
if [ "$mode" != --replace ]; then
    compare_libraries $baseline/libgrid.abi "$SCRATCH/libgrid.abi" >"$SCRATCH/report" ||
        die "$(cat "$SCRATCH/report")
The shared library breaks programs that were built against the baseline."
fi

if [ -n "$mode" ]; then
    python3 -B $baseline/declarations.py record
    cp "$SCRATCH/libgrid.abi" $baseline
    say "Recorded the baseline in $baseline."
fi
