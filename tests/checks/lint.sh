#!/bin/sh
# lint.sh [FILE...]: clang-format, clang-tidy and shellcheck, on the files given or on all.
# A header is tidied through the sources that include it.
set -eu
cd "$(dirname "$0")/../.."
. tools/common.sh

need_front_end_packages
need_mpi_packages
need clang clang-format clang-tidy shellcheck jq
configure clang
make_scratch

# The build generates some sources, such as one per instruction set from each vector template.
generated_sources() {
    jq -r '.[].file | select(contains("/build/clang/"))' build/clang/compile_commands.json
}

project_files() {
    find dev .ci/run include src tests examples tools -name node_modules -prune -o -type f -print
}

all_sources() {
    project_files | grep '\.c$'
    generated_sources
}

if [ $# -eq 0 ]; then
    project_files >"$SCRATCH/files"
    all_sources >"$SCRATCH/sources"
else
    find "$@" -type f >"$SCRATCH/files"
    while read -r file; do
        case $file in
        *.c) echo "$file" ;;
        *.h) all_sources | xargs grep -l "[\"/]$(basename "$file")[\">]" || true ;;
        esac
    done <"$SCRATCH/files" | sort -u >"$SCRATCH/sources"
fi

status=0
grep -E '\.(c|h|cpp)$' "$SCRATCH/files" | xargs -r clang-format --dry-run --Werror || status=1
grep -E '(\.sh|^dev|^\.ci/run)$' "$SCRATCH/files" | xargs -r shellcheck --external-sources || status=1

# tidy STEPS: the static analyzer follows each function for at most so many steps, which is nearly all of the time.
tidy() {
    xargs -r -n 1 -P "$JOBS" clang-tidy -p build/clang --quiet --extra-arg=-fno-caret-diagnostics \
        --extra-arg=-Xclang --extra-arg=-analyzer-config --extra-arg=-Xclang --extra-arg="max-nodes=$1"
}
grep -v '^tests/' "$SCRATCH/sources" | tidy 60000 || status=1
grep '^tests/' "$SCRATCH/sources" | tidy 15000 || status=1
exit $status
