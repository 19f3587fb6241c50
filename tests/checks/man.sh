#!/bin/sh
# Each installed program has a man page that passes mandoc's lint, names the version and lists the options of --help.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_test_packages
need_mpi_packages
need mandoc
build test
make_scratch
quietly cmake --install build/test --prefix "$SCRATCH"
cd "$SCRATCH"

# Reads text, and lists the options that start a line at an indent of 2 to 7, as "-h, --help" does.
options() {
    grep -Eo '^ {2,7}(-[a-zA-Z], )?--?[a-z][a-z-]*' | tr -s ', ' '\n' | grep . | sort
}

[ -x bin/grid-census ] || die "grid-census was not installed."
for program in bin/*; do
    name=${program##*/}
    page=share/man/man1/$name.1
    [ -f "$page" ] || die "$name has no man page."
    mandoc -T lint "$page"
    mandoc -T ascii -O width=1000 "$page" | sed "s/.$(printf '\b')//g" >text

    version=$("$program" --version | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+')
    grep -q "^libgrid $version " text || die "The page of $name does not name version $version."
    for section in SYNOPSIS DESCRIPTION OPTIONS ENVIRONMENT FILES "EXIT STATUS" EXAMPLES; do
        grep -qx "$section" text || die "The page of $name has no $section."
    done

    "$program" --help | options >in-help
    grep -qx -e --help in-help || die "Found no options in the help of $name."
    sed -n '/^OPTIONS$/,/^ENVIRONMENT$/p' text | options | diff in-help - ||
        die "$name: < is only in --help; > is only in the man page."
done
