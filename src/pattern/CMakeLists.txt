target_sources(grid PRIVATE
    apgcode.c cells.c comments.c formats.c macrocell_read.c macrocell_write.c pattern.c picture_read.c picture_write.c
    place.c probe.c reader.c rle_header.c rle_read.c rle_runs.c rle_write.c rule.c scan.c sink.c source.c text.c
    transfer.c writing.c)
