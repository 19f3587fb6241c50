#!/bin/sh
# Each public header stands alone, with no warning, as C99, C11 and C++11. grid.h includes them all. The inline
# functions run with no library.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need gcc g++ clang libc6-dev
for path in include/grid/*.h; do
    header=$(basename "$path")
    [ "$header" = grid.h ] || grep -q "^#include \"$header\"" include/grid/grid.h || die "grid.h lacks $header"
    for compiler in gcc clang; do
        for language in c:c99 c:c11 c++:c++11; do
            # Twice, to try the include guard.
            printf '#include <grid/%s>\n' "$header" "$header" |
                "$compiler" -x "${language%:*}" -std="${language#*:}" -Iinclude -fsyntax-only \
                    -Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wundef - ||
                die "$header fails under $compiler as ${language#*:}"
        done
    done
done

make_scratch
for compiler in 'gcc -x c -std=c99' 'g++ -x c++ -std=c++11'; do
    $compiler -Wall -Wextra -Wpedantic -Wconversion -Werror -Iinclude tests/linking/inline_only.c -o "$SCRATCH/inline"
    "$SCRATCH/inline" || die "Wrong results from $compiler."
done
