# shellcheck shell=sh
# What the checks of other platforms share. Source it after common.sh.

# Unpacks the distribution's source of CMocka in build/cmocka, once.
# apt gets a state and sources of its own, so the host's stay as they are.
fetch_cmocka() (
    [ ! -d build/cmocka ] || return 0
    need xz-utils
    make_scratch
    mkdir -p "$SCRATCH/lists/partial" "$SCRATCH/parts" "$SCRATCH/cmocka" build
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt fills in the fields
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Release: $release" 'Identifier: Packages' | sort -u >"$SCRATCH/sources.list"
    private_apt() {
        quietly apt-get -o Dir::State="$SCRATCH" -o Dir::State::status=/dev/null -o Dir::Cache="$SCRATCH" \
            -o Dir::Etc::SourceList="$SCRATCH/sources.list" -o Dir::Etc::SourceParts="$SCRATCH/parts" \
            -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=3 "$@"
    }
    private_apt update
    (cd "$SCRATCH" && private_apt source --download-only cmocka)
    tar -xf "$SCRATCH"/cmocka_*.orig.tar.?z -C "$SCRATCH/cmocka" --strip-components=1 --no-same-owner
    mv "$SCRATCH/cmocka" build/cmocka
)

# build_cmocka PRESET TRIPLET: puts a static CMocka where cmake/cross-toolchain.cmake looks, once.
build_cmocka() {
    root=build/$1/root/usr
    [ ! -f "$root/lib/libcmocka.a" ] || return 0
    fetch_cmocka
    mkdir -p "$root/include" "$root/lib"
    cp build/cmocka/include/cmocka.h "$root/include"
    quietly "$2-gcc" -c -O1 -DHAVE_INTTYPES_H -DHAVE_MALLOC_H -DHAVE_SIGNAL_H -Ibuild/cmocka/include \
        build/cmocka/src/cmocka.c -o "$root/lib/cmocka.o"
    "$2-ar" rcs "$root/lib/libcmocka.a" "$root/lib/cmocka.o"
}
