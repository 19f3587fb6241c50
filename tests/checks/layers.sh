#!/bin/sh
# Includes point one way, as docs/architecture.md draws them. A module sees only those private headers of another that
# are meant to be shared, and public headers and examples see none.
set -eu
cd "$(dirname "$0")/../.."

# shellcheck disable=SC2016 # the dollars are for awk
find include src examples -name node_modules -prune -o -name '*.[ch]' -print | sort | xargs awk '
    BEGIN {
        uses["core"] = "core"
        uses["bitmap"] = "core|bitmap"
        uses["life"] = "core|bitmap|life"
        uses["pattern"] = "core|bitmap|life|pattern"
        uses["search"] = "core|bitmap|search"
        uses["hex"] = "core|bitmap|search|hex"
        uses["square"] = "core|bitmap|search|square"
        uses["grid"] = "core|bitmap|life|pattern|hex|square"
        shared = "^(core/.*|search/.*|bitmap/rows|bitmap/lane_totals|life/exposed)[.]h$"
    }

    function module_of_public(name) {
        sub(/.*\//, "", name)
        sub(/[._].*/, "", name)
        return name ~ /^(collide|mask)$/ ? "bitmap" : name == "rule" ? "life" : name
    }

    function exists(path,    line, found) {
        found = (getline line <path) >= 0
        close(path)
        return found
    }

    function refuse(reason) {
        printf "%s:%d: %s %s\n", FILENAME, FNR, header, reason
        failed = 1
    }

    /^[ \t]*#[ \t]*include[ \t]*["<]/ {
        split($0, quoted, /["<>]/)
        header = quoted[2]
        split(FILENAME, file, "/")
        split(header, folders, "/")
        is_private = exists("src/" header) || header ~ /(^|\/)src\//
        is_public = folders[1] == "grid" || (file[1] == "include" && exists("include/grid/" header))
        if (file[1] != "src" && is_private) {
            refuse("is private")
        } else if (file[1] != "examples" && header ~ /[.][.]\//) {
            refuse("must be named from src or include")
        } else if (file[1] != "examples" && (is_private || is_public)) {
            from = file[1] == "src" ? file[2] : module_of_public(FILENAME)
            to = is_private ? folders[1] : module_of_public(header)
            if (to !~ "^(" uses[from] ")$") refuse("belongs to " to ", which " from " must not use")
            else if (is_private && to != from && header !~ shared) refuse("is for " to " alone")
        }
    }

    END { exit failed }
' >&2
