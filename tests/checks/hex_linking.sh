#!/bin/sh
# hex.h's inline part needs no library, as C99 or C++11, and the rest of it pulls in no heap, stdio or threads.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need binutils g++
make_scratch

for compiler in 'gcc -x c -std=c99' 'g++ -x c++ -std=c++11'; do
    $compiler -Wall -Wextra -Wpedantic -Wconversion -Werror -Iinclude tests/hex/inline_only.c -o "$SCRATCH/inline"
    "$SCRATCH/inline" || die "Wrong results from $compiler."
done

cmake -S . -B "$SCRATCH/static" -DBUILD_SHARED_LIBS=OFF -DGRID_BUILD_EXAMPLES=OFF >/dev/null
cmake --build "$SCRATCH/static" --parallel 2 >/dev/null
gcc -DGRID_STATIC -Iinclude -c tests/hex/integer_only.c -o "$SCRATCH/main.o"
ld -r "$SCRATCH/main.o" "$SCRATCH/static/libgrid.a" -o "$SCRATCH/linked.o"
if nm --undefined-only --just-symbols "$SCRATCH/linked.o" | grep -Ev '^(mem(cpy|set)|__stack_chk_.*|_GLOBAL_OFFSET_TABLE_)$'; then
    die "Integer hex math must not need those."
fi
gcc "$SCRATCH/linked.o" -o "$SCRATCH/integer"
"$SCRATCH/integer" || die "Wrong results from the static library."
