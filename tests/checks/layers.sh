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
        uses["rule"] = "core|bitmap|rule"
        uses["life"] = "core|bitmap|rule|life"
        uses["pattern"] = "core|bitmap|rule|life|pattern"
        uses["object"] = "core|bitmap|rule|life|pattern|object"
        uses["search"] = "core|bitmap|search"
        uses["hex"] = "core|bitmap|search|hex"
        uses["square"] = "core|bitmap|search|square"
        uses["grid"] = "core|bitmap|rule|life|pattern|object|hex|square"
        shared = "^(core/.*|search/.*|rule/(rule|family|larger/triangles|layers|marks|reading|topology|step|circuit_template)|bitmap/rows|bitmap/lane_totals|bitmap/transpose|life/(bytemap|exposed|quadtree))[.]h$"
    }

    function module_of_public(name) {
        sub(/.*\//, "", name)
        sub(/[._].*/, "", name)
        return name ~ /^(collide|mask)$/ ? "bitmap" : name == "reader" ? "pattern" : name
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

    # Each folder of life but `window`, a kernel that they share, is an engine. The handle sees engines only through
    # engine.h, and an engine sees neither another engine nor the handle.
    function check_engine(    own, wanted) {
        own = file[4] != "" ? file[3] : ""
        wanted = folders[3] != "" ? folders[2] : ""
        if (wanted != "" && wanted != own && wanted != "window") refuse("is for the " wanted " engine alone")
        else if (own != "" && header == "life/life.h") refuse("is the handle, which an engine must not use")
    }

    FILENAME ~ /^src\/life\/.*\// && /grid_life_[a-z_]*[(]/ {
        header = "grid_life"
        refuse("is the handle, which an engine must not call")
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
            else if (is_private && to == "life" && from == "life") check_engine()
        }
    }

    END { exit failed }
' >&2
