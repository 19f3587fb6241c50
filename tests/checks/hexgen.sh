#!/bin/sh
# hexgen.sh [LANGUAGE...]: what grid-hexgen writes compiles without warnings and passes its tests in each language,
# refuses a mistyped choice, and has tests that catch a planted fault.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

# need_command COMMAND PACKAGE: a toolchain from elsewhere may conflict with Debian's, so it is kept.
need_command() {
    command -v "$1" >/dev/null || need "$2"
}

# prepare LANGUAGE: installs the toolchain, and names the generated library in $library.
prepare() {
    case $1 in
    python) need_command mypy mypy ;;
    cpp) need_command g++ g++ ;;
    javascript | typescript) need_command node nodejs && need_command tsc node-typescript ;;
    java) need_command javac default-jdk-headless ;;
    csharp) need_command mcs mono-mcs ;;
    racket) need_command raco racket ;;
    esac
    paths=$(build/test/bin/grid-hexgen --lang "$1" --out "$SCRATCH/$1")
    library=$(echo "$paths" | head -n 1)
}

strict_tsc() {
    tsc --strict --noUnusedLocals --noImplicitReturns --target es2022 --skipLibCheck "$@"
}

compile() (
    cd "$SCRATCH/$1"
    case $1 in
    python) mypy --strict . ;;
    cpp) g++ -std=c++20 -ffp-contract=off -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror hexes_test.cpp -o test ;;
    javascript) strict_tsc --allowJs --checkJs --noEmit hexes.mjs ;;
    typescript) strict_tsc --module commonjs hexes.test.ts ;;
    java) javac -Xlint:all -Werror -d classes Hexes.java HexesTest.java ;;
    csharp) mcs -warn:4 -warnaserror -checked -out:test.exe Hexes.cs HexesTest.cs ;;
    racket) rm -rf compiled && raco make hexes-test.rkt ;;
    esac
)

run() (
    cd "$SCRATCH/$1"
    case $1 in
    python) python3 -B -W error test_hexes.py ;;
    cpp) ./test ;;
    javascript) node hexes.test.mjs ;;
    typescript) node hexes.test.js ;;
    java) java -cp classes hexes.HexesTest ;;
    csharp) mono test.exe ;;
    racket) raco test hexes-test.rkt ;;
    esac
)

# misuse LANGUAGE: tries what no compiler catches there. The ordinary tests do this for Python.
misuse() {
    case $1 in
    javascript) node tests/hexgen/misuse.mjs "$library" ;;
    typescript) node tests/hexgen/misuse.mjs "$SCRATCH/$1/hexes.js" ;;
    java) java -cp "$SCRATCH/$1/classes" tests/hexgen/Misuse.java ;;
    racket) cp tests/hexgen/misuse.rkt "$SCRATCH/$1" && raco test "$SCRATCH/$1/misuse.rkt" ;;
    esac
}

need_test_packages
build test grid-hexgen
make_scratch
[ $# -gt 0 ] || set -- python cpp javascript typescript java csharp racket
for language; do
    prepare "$language"
    quietly compile "$language"
    quietly run "$language"
    quietly misuse "$language"
    # The fault changes nothing but the ties of rounding.
    sed -E 's/(r.?[eE]rror) > (s.?[eE]rror)/\1 >= \2/; s/\(> r-error s-error/(>= r-error s-error/' "$library" >"$SCRATCH/faulty"
    mv "$SCRATCH/faulty" "$library"
    quietly compile "$language"
    if run "$language" >/dev/null 2>&1; then die "The $language tests missed a planted fault."; fi
    say "$language: passes, and catches a planted fault"
done
