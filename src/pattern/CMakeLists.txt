target_sources(grid PRIVATE
    cells.c formats.c pattern.c place.c rle_header.c rle_read.c rle_runs.c rle_write.c rule.c scan.c sink.c source.c
    text.c transfer.c)
