target_sources(grid PRIVATE cells.c pattern.c place.c probe.c rule.c scan.c text.c transfer.c)

# Reading.
target_sources(grid PRIVATE
    formats/apgcode.c formats/comments.c formats/macrocell_read.c formats/plaintext_read.c formats/read.c
    formats/reader.c formats/rle_header.c formats/rle_read.c formats/rle_runs.c formats/source.c)

# Writing.
target_sources(grid PRIVATE
    formats/content.c formats/macrocell_write.c formats/plaintext_write.c formats/rle_write.c formats/sink.c
    formats/write.c formats/writing.c)
