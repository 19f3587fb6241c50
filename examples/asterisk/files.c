#include "files.h"

#include "common/input_file.h"
#include "common/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* LONGEST_FILE is twice the moves of the longest replay, which leaves room for added spaces and blank lines. */
enum { LONGEST_FILE = 2 * MOST_TICKS, LONGEST_PATH = 4096, PRIVATE_FOLDER = 0700 };

/* Returns the file's text, which is valid until the next call. */
static const char *read_and_close(input_file *file, size_t *size)
{
    static char text[LONGEST_FILE];
    (void)input_file_read(file, text, sizeof text, size);
    if (*size == sizeof text) file->fault = EFBIG;
    input_file_close(file);
    return text;
}

cli_status replay_load(const char *path, replay_log *log)
{
    input_file file = input_file_open(path);
    size_t size = 0;
    const char *text = read_and_close(&file, &size);
    if (file.fault) return input_file_fail(&file);
    grid_error error;
    return replay_parse(text, size, log, &error) ? CLI_OK : cli_fail_in(file.name, &error);
}

cli_status replay_save(const char *path, const replay_log *log)
{
    output_file file;
    cli_status status = output_file_open(&file, path);
    if (status != CLI_OK) return status;
    replay_write(log, output_file_write, &file);
    return output_file_commit(&file);
}

/* The XDG specification says to ignore a relative XDG_STATE_HOME. */
static bool find_score(char path[LONGEST_PATH])
{
    const char *state = getenv("XDG_STATE_HOME");
    bool has_state = state && *state == '/';
    const char *base = has_state ? state : getenv("HOME");
    if (!base || !*base) return false;
    return snprintf(path, LONGEST_PATH, "%s%s/grid-asterisk/score", base, has_state ? "" : "/.local/state") <
           LONGEST_PATH;
}

/* A missing file is a score of level 0. */
static bool read_score(const char *path, high_score *score, grid_error *error)
{
    size_t size = 0;
    *score = (high_score){0};
    input_file file = input_file_open(path);
    const char *text = read_and_close(&file, &size);
    if (!file.fault) return score_parse(text, size, score, error);
    snprintf(error->message, sizeof error->message, "%s", strerror(file.fault));
    return file.fault == ENOENT;
}

high_score score_load(void)
{
    char path[LONGEST_PATH];
    high_score score;
    grid_error error;
    if (!find_score(path))
        cli_note("no record is kept, since neither XDG_STATE_HOME nor HOME names a folder");
    else if (read_score(path, &score, &error))
        return score;
    else
        cli_note("cannot use %s (%s); it is kept, and no record is saved until you move it", path, error.message);
    return (high_score){0};
}

cli_status score_save(const high_score *score)
{
    char path[LONGEST_PATH];
    high_score old;
    grid_error error;
    if (!find_score(path) || !read_score(path, &old, &error) || old.level >= score->level) return CLI_OK;
    output_file file;
    cli_status status = output_file_make_folders(path, PRIVATE_FOLDER);
    if (status == CLI_OK) status = output_file_open(&file, path);
    if (status != CLI_OK) return status;
    score_write(score, output_file_write, &file);
    return output_file_commit(&file);
}
