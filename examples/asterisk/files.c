#include "files.h"

#include "common/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* No valid file is as long as LONGEST_FILE, so the parsers refuse whatever is cut short there. */
enum { LONGEST_FILE = 2 * MOST_TICKS, LONGEST_PATH = 4096, PRIVATE_FOLDER = 0700 };

/* The text lasts until the next call. On failure, returns NULL and leaves the cause in errno. */
static const char *read_file(const char *path, size_t *size)
{
    static char text[LONGEST_FILE];
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!stream) return NULL;
    *size = fread(text, 1, sizeof text, stream);
    int cause = ferror(stream) ? errno : 0;
    if (stream != stdin) fclose(stream);
    errno = cause;
    return cause ? NULL : text;
}

cli_status replay_load(const char *path, replay_log *log)
{
    size_t size = 0;
    grid_error error;
    const char *text = read_file(path, &size);
    if (!text) return cli_fail("cannot read %s: %s", path, strerror(errno));
    return replay_parse(text, size, log, &error) ? CLI_OK : cli_fail_in(path, &error);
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
    const char *text = read_file(path, &size);
    if (text) return score_parse(text, size, score, error);
    if (errno == ENOENT) return true;
    snprintf(error->message, sizeof error->message, "%s", strerror(errno));
    return false;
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

/* A folder that cannot be made shows up when the file is opened. */
static void make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, PRIVATE_FOLDER);
        *slash = '/';
    }
}

cli_status score_save(const high_score *score)
{
    char path[LONGEST_PATH];
    high_score old;
    grid_error error;
    if (!find_score(path) || !read_score(path, &old, &error) || old.level >= score->level) return CLI_OK;
    make_folders(path);
    output_file file;
    cli_status status = output_file_open(&file, path);
    if (status != CLI_OK) return status;
    score_write(score, output_file_write, &file);
    return output_file_commit(&file);
}
