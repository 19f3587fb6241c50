/* grid-life's command line. */
#ifndef GRID_LIFE_ARGUMENTS_H
#define GRID_LIFE_ARGUMENTS_H

#include "common/life_options.h"
#include "edit.h"
#include "output.h"

enum { MOST_OUTPUTS = 8 };

typedef enum edges_choice { EDGES_UNCHANGED, EDGES_TORUS, EDGES_DEAD, EDGES_NONE } edges_choice;

/* A member is 0 if its option was not given, except that the algorithm is then GRID_ALGORITHM_AUTO. */
typedef struct arguments {
    life_options life;
    const char *file; /* NULL for a soup */
    edges_choice edges;
    grid_algorithm algorithm;
    output outputs[MOST_OUTPUTS];
    int output_count;
    edit *edits; /* in the order given */
    size_t edit_count;
    const char **rule_folders; /* in the order given */
    size_t rule_folder_count;
    grid_rect view; /* in file coordinates, and empty unless --view gives a rectangle */
    bool view_all;
    uint64_t every, scale, delay_ms, max_memory, checkpoint_every;
    double max_seconds;
    bool has_generations, print, watch, loop, identify, census, keep_marks;
    bool until_stable; /* also set by --identify and --census */
} arguments;

/* Call arguments_free() afterward, even on failure. */
cli_status arguments_parse(int argc, char **argv, arguments *args);
void arguments_free(arguments *args);

/* Where drawings and the summary go: standard output, unless the pattern goes there. */
FILE *arguments_text_stream(const arguments *args);

/* Whether any output is of this kind. */
bool arguments_ask_for(const arguments *args, output_kind kind);

#endif
