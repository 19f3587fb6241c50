#!/bin/sh
# Programs outside the checkout build and run against libgrid, in each way that the manual gives.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_build_packages
need g++ git
make_scratch
checkout=$PWD
cp tests/consumer/main.c tests/consumer/project/* "$SCRATCH"
commit_working_tree "$SCRATCH/repository"
cd "$SCRATCH"

# -O0 is the quickest to compile, and only the packaging is on trial.
export CFLAGS=-O0 CXXFLAGS="-Wall -Wextra -Wpedantic -Werror"

# install_library NAME [CMAKE_OPTION...]
install_library() {
    folder=library-$1
    shift
    quietly cmake -S "$checkout" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=None "$@"
    quietly cmake --build "$folder" --parallel "$JOBS"
    quietly cmake --install "$folder"
}

# by_pkg_config LIBDIR COMPILER [--static]
by_pkg_config() {
    flags=$(PKG_CONFIG_LIBDIR="$1/pkgconfig" pkg-config --cflags --libs ${3:+"$3"} libgrid)
    # shellcheck disable=SC2086 # the flags are several words
    "$2" main.c $flags ${3:+-static} -o consumer
    LD_LIBRARY_PATH=$1 ./consumer
}

# by_cmake LANGUAGE CMAKE_OPTION...
by_cmake() {
    language=$1
    shift
    rm -rf consumer-build
    quietly cmake -S . -B consumer-build -G Ninja -DLANGUAGE="$language" "$@"
    quietly cmake --build consumer-build --parallel "$JOBS"
    consumer-build/consumer
}

# as_subproject LANGUAGE CMAKE_OPTION...
as_subproject() {
    by_cmake "$@" -DGRID_WERROR=ON
    quietly cmake --install consumer-build --prefix "$PWD/parent"
    [ ! -e parent ] || die "libgrid added install rules to its parent."
    if find consumer-build -name 'CPack*' | grep .; then die "libgrid added CPack to its parent."; fi
}

# The installed programs find the library with no help.
run_programs() {
    for program in "$1"/*; do quietly "$program" --version; done
}

say "Shared, from a moved prefix"
install_library shared -DCMAKE_INSTALL_PREFIX="$PWD/first" -DCMAKE_INSTALL_LIBDIR=lib
mv first shared
by_pkg_config "$PWD/shared/lib" cc
objdump -p consumer | grep -q 'NEEDED.*libgrid' || die "The program did not link the shared library."
by_pkg_config "$PWD/shared/lib" g++
by_cmake C -DCMAKE_PREFIX_PATH="$PWD/shared"
by_cmake CXX -DCMAKE_PREFIX_PATH="$PWD/shared"
run_programs shared/bin

say "Shared, with an absolute libdir, staged in DESTDIR"
DESTDIR=$PWD/stage install_library shared -DCMAKE_INSTALL_PREFIX="$PWD/root/usr" -DCMAKE_INSTALL_LIBDIR="$PWD/root/libs"
[ ! -e root ] || die "The install wrote outside DESTDIR."
mv "stage$PWD/root" root
by_pkg_config "$PWD/root/libs" cc
by_cmake C -Dgrid_DIR="$PWD/root/libs/cmake/grid"
run_programs root/usr/bin

say "Static, from a moved prefix"
install_library static -DBUILD_SHARED_LIBS=OFF -DGRID_BUILD_EXAMPLES=OFF \
    -DCMAKE_INSTALL_PREFIX="$PWD/first" -DCMAKE_INSTALL_LIBDIR=lib
mv first static
by_pkg_config "$PWD/static/lib" cc
by_pkg_config "$PWD/static/lib" cc --static
by_cmake C -DCMAKE_PREFIX_PATH="$PWD/static"
by_cmake CXX -DCMAKE_PREFIX_PATH="$PWD/static"

say "By add_subdirectory, without threads"
as_subproject C -DLIBGRID_CHECKOUT="$checkout" -DGRID_THREADS=OFF

say "By FetchContent, in a project that has only C++"
as_subproject CXX -DLIBGRID_GIT_URL="file://$PWD/repository"
