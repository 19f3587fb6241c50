#!/bin/sh
# A static program that only steps bitmaps, collides and does integer hex math refers to no heap, stdio or threads.
# One that parses a rule into a static buffer never calls malloc, and one with a bounded board links no other engine.
# One that reads patterns without a grid_reader links none of what only a reader reads.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need binutils
build test grid_archive
archive=build/test/tests/linking/libgrid_archive.a
make_scratch

gcc -DGRID_STATIC -Iinclude -c tests/linking/no_heap.c -o "$SCRATCH/main.o"
ld -r "$SCRATCH/main.o" "$archive" -o "$SCRATCH/linked.o"
nm --undefined-only --just-symbols "$SCRATCH/linked.o" >"$SCRATCH/needed"
# getenv and strcmp read GRID_SIMD.
if grep -Evx 'mem(cpy|move|set)|getenv|strcmp|__stack_chk_.*|_GLOBAL_OFFSET_TABLE_' "$SCRATCH/needed"; then
    die "That program must not need those."
fi
gcc "$SCRATCH/linked.o" -o "$SCRATCH/no_heap"
"$SCRATCH/no_heap" || die "Wrong results from the static library."

# The parser refers to the default allocator. Here, a call to that aborts.
objcopy --redefine-sym malloc=abort "$archive" "$SCRATCH/no_malloc.a"
gcc -DGRID_STATIC -Iinclude tests/linking/static_rule.c "$SCRATCH/no_malloc.a" -o "$SCRATCH/static_rule"
"$SCRATCH/static_rule" || die "A static buffer did not serve as a rule's allocator."

gcc -DGRID_STATIC -Iinclude tests/linking/one_engine.c "$archive" -pthread -o "$SCRATCH/one_engine"
nm --defined-only --just-symbols "$SCRATCH/one_engine" >"$SCRATCH/linked"
grep -qx grid_dense_create "$SCRATCH/linked" || die "The engines' names have changed, so this check must too."
if grep -Ex 'grid_(tiles|tree)_create' "$SCRATCH/linked"; then die "A bounded board must not link those engines."; fi

gcc -DGRID_STATIC -Iinclude tests/linking/plain_parse.c "$archive" -pthread -o "$SCRATCH/plain_parse"
nm --defined-only --just-symbols "$SCRATCH/plain_parse" >"$SCRATCH/linked"
for name in grid_rule_parse_any grid_rule_parse_larger grid_rule_parse_file grid_mcell_read_line; do
    nm --defined-only --just-symbols "$archive" | grep -qx "$name" || die "$name is gone, so this check must change."
    if grep -x "$name" "$SCRATCH/linked"; then die "grid_pattern_parse() must not link that."; fi
done
