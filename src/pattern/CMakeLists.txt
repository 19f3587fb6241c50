target_sources(grid PRIVATE
    board_suffix.c cells.c create_life.c cursor.c description.c layered.c notes.c pattern.c place.c probe.c rule.c
    scan.c states.c text.c transfer.c)

# Algebra.
target_sources(grid PRIVATE algebra.c find.c span_algebra.c tree_algebra.c)

# Reading.
target_sources(grid PRIVATE
    reader.c formats/apgcode.c formats/comments.c formats/finish.c formats/guess.c formats/lines.c
    formats/macrocell_cells.c formats/macrocell_read.c formats/markup.c formats/own_rule.c formats/pbm_read.c
    formats/plaintext_read.c formats/rle_header.c formats/rle_read.c formats/rle_runs.c formats/source.c
    formats/typed_read.c formats/typed_row.c)

# What only a grid_reader reads.
target_sources(grid PRIVATE choices.c rule_files.c formats/embedded.c formats/late_rule.c formats/mcell.c)

# Writing.
target_sources(grid PRIVATE
    formats/content.c formats/macrocell_write.c formats/plaintext_write.c formats/rle_write.c formats/sink.c
    formats/write.c formats/writing.c)
