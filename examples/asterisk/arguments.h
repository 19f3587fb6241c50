/* grid-asterisk's command line. */
#ifndef ASTERISK_ARGUMENTS_H
#define ASTERISK_ARGUMENTS_H

#include "common/cli.h"
#include "play.h"

typedef struct game_arguments {
    play_options play; /* all but the replay and the record, which come from files */
    const char *record, *replay;
    bool terminal, headless, json;
    bool answered; /* --help or --version has done all that was asked */
} game_arguments;

cli_status game_arguments_parse(int argc, char **argv, game_arguments *args);

#endif
