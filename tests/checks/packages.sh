#!/bin/sh
# The source archive holds the project's files and no others. From it and from the .deb, each installed outside the
# checkout, grid-life runs a pattern and grid-census a soup. The .deb is only unpacked, so this machine's own system
# stays as it is.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_packaging_packages
make_scratch
commit_working_tree "$SCRATCH/checkout"
cp LICENSE "$SCRATCH"
cd "$SCRATCH"

# runs_a_pattern PREFIX. The R-pentomino's published ash is 116 cells, from generation 1,103.
runs_a_pattern() {
    ldd "$1/bin/grid-life" | grep -qF "=> $1/" || die "grid-life does not load the library in $1"
    printf '.OO\nOO.\n.O.\n' | "$1/bin/grid-life" - -g 1103 | grep -q ' population 116,' ||
        die "grid-life fails in $1"
    "$1/bin/grid-census" --soups 1 | grep -q ' xs4_33 (block)$' || die "grid-census fails in $1"
}

say "The source archive, from an untidy checkout"
(
    cd checkout
    git ls-files | sort >../tracked
    mkdir out notes
    touch notes/plan.txt 'src/core/copy (1).c' tests/cli/run.log
    quietly cmake -B out -G Ninja -DGRID_BUILD_EXAMPLES=OFF
    quietly cmake --build out --target package_source
)
mkdir source
tar -xf checkout/out/libgrid-*.tar.gz -C source --strip-components=1
rm -rf checkout
(cd source && find . ! -type d | cut -c 3- | sort) | diff tracked - || die "< is missing from the archive; > is a stray."

# -O0 is the quickest to compile, and only the packaging is on trial.
(cd source && quietly cmake --preset package -DCMAKE_C_FLAGS_RELEASE=-O0 && quietly ./dev package)
mv source/build/package/*.deb source/build/package/*.tar.gz .
quietly cmake --install source/build/package --prefix "$PWD/from-source"
rm -rf source
runs_a_pattern "$PWD/from-source"
tar -tf libgrid-*.tar.gz | grep -v '/$' | cut -d / -f 2- | sort | diff tracked - ||
    die "The archive made from the archive differs."

say "The Debian packages"
# depends_on PACKAGE PATTERN
depends_on() {
    dpkg-deb --field "$1"_*.deb Depends | grep -Eq "$2"
}
for package in libgrid grid-asterisk grid-life-mpi; do
    dpkg-deb --extract "$package"_*.deb root
    cmp LICENSE "root/usr/share/doc/$package/copyright"
    depends_on "$package" 'libc6 \(' || die "$package has no dependencies from dpkg-shlibdeps."
    [ "$package" != libgrid ] || runs_a_pattern "$PWD/root/usr"
done
[ "$(ls root)" = usr ] || die "A package has files outside /usr."
[ -f "root/usr/lib/$(dpkg-architecture --query DEB_HOST_MULTIARCH)/pkgconfig/libgrid.pc" ] ||
    die "The library is not in the multiarch folder."
dpkg-deb --info libgrid_*.deb triggers | grep -q ldconfig || die "libgrid does not trigger ldconfig."
if depends_on libgrid 'sdl|mpi'; then die "libgrid must not need SDL2 or MPI."; fi
depends_on libgrid 'libjansson.*libmd' || die "libgrid must need Jansson and libmd, for grid-census."
depends_on grid-asterisk 'libgrid .*libsdl2' || die "grid-asterisk must need libgrid and SDL2."
depends_on grid-life-mpi 'libgrid .*mpi' || die "grid-life-mpi must need libgrid and MPI."
for program in root/usr/bin/*; do
    quietly "$program" --version
    gzip --test "root/usr/share/man/man1/${program##*/}.1.gz"
done
