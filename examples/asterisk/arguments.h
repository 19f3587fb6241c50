/* grid-asterisk's command line. */
#ifndef GRID_ASTERISK_ARGUMENTS_H
#define GRID_ASTERISK_ARGUMENTS_H

#include "common/options.h"
#include "play.h"

typedef struct arguments {
    play_options play; /* all but the replay and the record, which main.c takes from files */
    const char *record, *replay;
    bool terminal, headless, json;
} arguments;

cli_status arguments_parse(int argc, char **argv, arguments *args);

#endif
