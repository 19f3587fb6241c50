/* The notes that tell a user what was doubtful about a file. */
#include "pattern/pattern.h"

static const char *const note_texts[GRID_NOTE_COUNT] = {
    [GRID_NOTE_NO_END] = "the cells do not end in '!', so the file may be cut short",
    [GRID_NOTE_CUT_RUN] = "the cells are missing, or end within a run, so the file may be cut short",
    [GRID_NOTE_FEW_ROWS] = "there are far fewer rows than the header says: it is wrong, or lines are missing",
    [GRID_NOTE_LOOSE_NODES] = "the macrocell's nodes do not make one tree, so the file may be cut short",
    [GRID_NOTE_DOUBLE_SPACED] = "every other line is blank, and each was read as a dead row",
    [GRID_NOTE_BLANK_ROWS] = "each blank line among the rows was read as a dead row",
    [GRID_NOTE_BLANKS_SKIPPED] = "blank lines among the rows were skipped",
    [GRID_NOTE_RAGGED] = "the rows differ in length, and the short ones were filled with dead cells",
    [GRID_NOTE_OTHER_SIZE] = "the line above the rows was taken for their size, but does not match them",
    [GRID_NOTE_MORE_PIXELS] = "there are more pixels than the header says, and the rest were skipped",
    [GRID_NOTE_HASH_LINES] = "a line that starts with '#' was read as a comment, though it could be cells",
    [GRID_NOTE_PAIRS_OF_BITS] = "each line was read as a cell's x and y, though it could be a row of two cells",
    [GRID_NOTE_SKIPPED_TEXT] = "text around the pattern was skipped",
    [GRID_NOTE_MORE_PATTERNS] = "the file holds more than one pattern, and only the first was read",
    [GRID_NOTE_STATES_AS_ONE] = "cell states that the rule lacks were read as state 1, as MCell uses them for color",
    [GRID_NOTE_GOLLY_INVERTS] = "the cells are read as true states; Golly inverts them under a rule with B0 and S8",
    [GRID_NOTE_GOLLY_INVERTS_ODD] =
        "the cells are read as true states; Golly inverts them at an odd generation of a rule with B0 and no S8",
    [GRID_NOTE_GOLLY_WRAPS] = "the cells lie past 32-bit coordinates; Golly misplaces them in any format but macrocell",
    [GRID_NOTE_BOARD_WIDENED] = "the board was enlarged to twice the rule's range, which is the least that Golly runs",
    [GRID_NOTE_MOVED] = "the pattern lay past the board's edge, and was moved onto the board",
};

static bool note_holds(const grid_pattern *pattern, grid_note note)
{
    if (note == GRID_NOTE_MOVED) return grid_pattern_place(pattern).moved;
    /* On an endless board, a rule from a reader holds what differs from the background, as Golly does. */
    bool is_about_b0 = note == GRID_NOTE_GOLLY_INVERTS || note == GRID_NOTE_GOLLY_INVERTS_ODD;
    if (is_about_b0 && grid_pattern_rule(pattern)->from_reader && !grid_pattern_is_bounded(pattern)) return false;
    return pattern->notes[note];
}

const char *grid_pattern_note(const grid_pattern *pattern, size_t index)
{
    for (int note = 0; note < GRID_NOTE_COUNT; note++)
        if (note_holds(pattern, (grid_note)note) && index-- == 0) return note_texts[note];
    return NULL;
}
