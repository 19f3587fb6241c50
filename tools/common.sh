# shellcheck shell=sh
# What ./dev and the scripts in tests/checks share. Source it from the top of the checkout.

JOBS=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "$*"
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need PACKAGE...: installs those Debian packages that are missing. Other systems get the list.
need() {
    if ! command -v apt-get >/dev/null; then
        say "This step needs your system's form of these Debian packages: $*"
        return
    fi
    for package; do
        shift
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0
    say "Installing $*"
    # Checks may run side by side, and apt may not.
    mkdir -p build
    (
        flock 9
        [ -n "$(find build/packages.updated -mmin -60 2>/dev/null)" ] || {
            as_root apt-get -qq update && touch build/packages.updated
        } || say "Trying the package lists that are already here."
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "$@" >/dev/null
    ) 9>build/packages.lock || die "Could not install $*. Install them as root, then try again."
}

# What the library, grid-life and grid-census are built with.
need_build_packages() {
    need gcc libc6-dev cmake make ninja-build pkg-config zlib1g-dev libpng-dev libgif-dev libncurses-dev
    need libjansson-dev libmd-dev
}

# The same, and what the other examples and the tests use.
need_test_packages() {
    need_build_packages
    need libcmocka-dev python3 strace
}

# The same, and the library of grid-asterisk's window.
need_front_end_packages() {
    need_test_packages
    need libsdl2-dev
}

# What grid-life-mpi is built and started with.
need_mpi_packages() {
    need libopenmpi-dev openmpi-bin
}

# What the packages are made with, and every library that a program can use.
need_packaging_packages() {
    need_build_packages
    need_mpi_packages
    need libsdl2-dev dpkg-dev file git
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    output=$("$@" 2>&1) || die "$output
Failed: $*"
}

# configure PRESET: sets up build/PRESET.
configure() {
    cmake --preset "$1" --log-level=NOTICE >/dev/null
}

# build PRESET [TARGET...]
build() {
    preset=$1
    shift
    configure "$preset"
    cmake --build "build/$preset" --parallel "$JOBS" --target "${@:-all}" >&2
}

# Builds the page in build/web/site.
build_web() {
    need cmake ninja-build clang lld llvm wasi-libc libclang-rt-dev-wasm32 python3
    build web grid_web
}

# run_tests PRESET [CTEST_OPTION...]
run_tests() {
    preset=$1
    shift
    build "$preset"
    set -- ctest --test-dir "build/$preset" -j "$JOBS" --timeout 600 --output-on-failure --no-tests=error "$@"
    case $preset in
    *san) run_sanitized "$@" ;;
    *) "$@" ;;
    esac
}

# run_sanitized COMMAND...: sanitizers before LLVM 18 crash at startup where the kernel randomizes addresses widely.
run_sanitized() {
    if setarch -R true 2>/dev/null; then setarch -R "$@"; else "$@"; fi
}

# Makes the folder $SCRATCH, outside the checkout, and removes it on exit.
make_scratch() {
    SCRATCH=$(mktemp -d)
    trap 'rm -rf "$SCRATCH"' EXIT
    trap 'exit 130' INT TERM
}

# commit_working_tree FOLDER: makes a new git repository whose one commit holds these files as they are now, committed
# or not, less those that .gitignore names. The checkout need not be a repository itself.
commit_working_tree() {
    git init --quiet --initial-branch=main "$1"
    git --git-dir="$1/.git" --work-tree=. add --all
    git -C "$1" -c user.name=check -c user.email= -c commit.gpgSign=false commit --quiet --no-verify -m "Working tree"
    git -C "$1" reset --quiet --hard
}
