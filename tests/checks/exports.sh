#!/bin/sh
# The shared library exports exactly the functions of the public headers, and needs only libc, libm and threads.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need binutils
build test grid
make_scratch
library=build/test/libgrid.so

nm --dynamic --defined-only --just-symbols "$library" | sort >"$SCRATCH/exported"
if grep -v '^grid_' "$SCRATCH/exported"; then die "Those exported names lack the prefix."; fi

# A static library hides nothing, so its private names must not clash with a program's either.
find build/test/CMakeFiles/grid.dir -name '*.o' -exec nm --extern-only --defined-only --just-symbols {} + \
    >"$SCRATCH/linked"
if grep -Ev '^(grid_|GRID_|__)' "$SCRATCH/linked"; then die "Those private names lack the prefix."; fi

# The compiler lists each function that it sees as: /* FILE:LINE:KIND */ PROTOTYPE;
gcc -x c -fsyntax-only -aux-info "$SCRATCH/prototypes" include/grid/grid.h
sed -n 's|^/\* include/grid/[^(]*[ *]\([a-z0-9_]*\) (.*|\1|p' "$SCRATCH/prototypes" | sort -u >"$SCRATCH/declared"
diff "$SCRATCH/declared" "$SCRATCH/exported" || die "< is declared but not exported; > is exported but not declared."

objdump -p "$library" >"$SCRATCH/dynamic"
major=$(awk '$2 == "GRID_VERSION_MAJOR" { print $3 }' include/grid/core.h)
grep -Eq "SONAME +libgrid\.so\.$major$" "$SCRATCH/dynamic" || die "The SONAME is not libgrid.so.$major."
if grep NEEDED "$SCRATCH/dynamic" | grep -Ev ' (lib(c|m|pthread)\.so|ld-linux)'; then
    die "The library must not need those."
fi
