# shellcheck shell=sh
# Testing another architecture under qemu-user. Source it after common.sh.

# unpack_foreign ARCH FOLDER PACKAGE...: unpacks Debian's packages for ARCH in FOLDER, once.
# apt gets a state of its own, so the host's packages and architectures stay as they are.
unpack_foreign() (
    arch=$1 folder=$2
    shift 2
    [ ! -d "$folder" ] || return 0
    make_scratch
    mkdir -p "$SCRATCH/lists/partial" "$(dirname "$folder")"
    private_apt() {
        quietly apt-get -o Dir::State="$SCRATCH" -o Dir::State::status=/dev/null -o Dir::Cache="$SCRATCH" \
            -o APT::Architecture="$arch" -o APT::Architectures="$arch" -o APT::Sandbox::User="$(id -un)" "$@"
    }
    private_apt -o Acquire::Languages=none update
    (cd "$SCRATCH" && private_apt download "$@")
    for archive in "$SCRATCH"/*.deb; do dpkg-deb --extract "$archive" "$SCRATCH/root"; done
    mv "$SCRATCH/root" "$folder"
)

# run_cross_tests ARCH [CTEST_OPTION...]: runs the library's tests. The preset has the name of Debian's architecture.
run_cross_tests() {
    need_test_packages
    need qemu-user "libc6-dev-$1-cross"
    unpack_foreign "$1" "build/$1/root" libcmocka0 libcmocka-dev
    run_tests "$@"
}
