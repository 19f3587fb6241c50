target_sources(grid PRIVATE chunk.c exports.c line.c parts.c range.c ring.c)
