#include "load.h"

#include "common/board.h"
#include "common/input_file.h"
#include "common/life_setup.h"
#include "common/pattern_name.h"
#include "pbm.h"
#include "team.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_FAULT = 400 };

static const char ONLY_PLAIN_RULES[] = "; only two-state rules of the 3x3 block run here, and grid-life runs the rest";

typedef struct source {
    const arguments *args;
    const char *name;
    grid_reader *reader;
    input_file file;
    pbm_header image;      /* its size is 0 unless the file is an image */
    grid_pattern *pattern; /* the rule, board and generation; and for a pattern file, the cells */
    char fault[LONGEST_FAULT];
} source;

/* This program never looks for rule files, so --rule can be checked in full, on an empty pattern, before any is
   read. */
static cli_status create_reader(void *context)
{
    source *from = context;
    grid_error error;
    grid_pattern *empty = NULL;
    grid_status status = life_create_reader(&from->args->life, NULL, &from->reader, &error);
    if (status == GRID_OK) status = grid_pattern_create(NULL, &empty);
    if (status == GRID_OK) status = grid_reader_apply(from->reader, empty, &error);
    grid_pattern_destroy(empty);
    if (status == GRID_OK) return CLI_OK;
    if (status == GRID_ERR_MEMORY) return cli_fail("%s", grid_status_text(status));
    return life_fail_in_rule(&from->args->life, &error, life_rule_is_unknown(&error) ? ONLY_PLAIN_RULES : "");
}

/* Each function down to open_source() returns the cause of a fault, or NULL. */
static const char *describe(source *from, const grid_error *error)
{
    if (error->line)
        snprintf(from->fault, LONGEST_FAULT, "line %" PRId64 ", column %" PRId64 ": %s%s", error->line, error->column,
                 error->message, life_rule_is_unknown(error) ? ONLY_PLAIN_RULES : "");
    else
        snprintf(from->fault, LONGEST_FAULT, "%s", error->message);
    return from->fault;
}

static const char *read_pattern(source *from)
{
    grid_error error;
    if (grid_reader_read(from->reader, input_file_read, &from->file, &from->pattern, &error) == GRID_OK) return NULL;
    return from->file.fault ? strerror(from->file.fault) : describe(from, &error);
}

static const char *read_name(source *from)
{
    pattern_name name = pattern_name_find(&from->file);
    if (name.is_unknown) return "no such file or built-in pattern; --list shows the patterns";
    if (!name.text) return strerror(from->file.fault);
    grid_error error;
    if (grid_reader_parse(from->reader, name.text, strlen(name.text), &from->pattern, &error) == GRID_OK) return NULL;
    return describe(from, &error);
}

static const char *apply_reader(source *from)
{
    grid_error error;
    return grid_reader_apply(from->reader, from->pattern, &error) == GRID_OK ? NULL : describe(from, &error);
}

static const char *read_image_header(source *from)
{
    const char *fault = pbm_read_header(from->file.stream, &from->image);
    if (fault) return fault;
    (void)grid_pattern_set_board(from->pattern, from->image.board); /* both sides are positive */
    grid_pattern_set_generation(from->pattern, from->image.generation);
    if (!*from->image.rule || from->args->life.rule) return apply_reader(from);
    grid_error error;
    if (grid_reader_set_rule_text(from->reader, from->image.rule, &error) == GRID_OK &&
        grid_reader_apply(from->reader, from->pattern, &error) == GRID_OK)
        return NULL;
    snprintf(from->fault, LONGEST_FAULT, "the checkpoint's rule: %s", error.message);
    return from->fault;
}

static const char *open_source(source *from)
{
    const char *path = from->args->file;
    if (path) {
        struct stat facts;
        if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode)) return "not a regular file";
        from->file = input_file_open(path);
        if (from->file.fault) return read_name(from);
        if (!pbm_is_image(from->file.stream)) return read_pattern(from);
    }
    if (grid_pattern_create(NULL, &from->pattern) != GRID_OK) return grid_status_text(GRID_ERR_MEMORY);
    return path ? read_image_header(from) : apply_reader(from);
}

static cli_status check_fit(const source *from, grid_board board)
{
    grid_board image = from->image.board;
    if (from->image.size && (image.width != board.width || image.height != board.height))
        return cli_fail("%s is a %" PRId32 "x%" PRId32 " image, and runs only on a torus of that size", from->name,
                        image.width, image.height);
    grid_rect bounds;
    (void)grid_pattern_bounds(from->pattern, &bounds);
    if (bounds.width <= board.width && bounds.height <= board.height) return CLI_OK;
    return cli_fail("%s is %" PRId64 "x%" PRId64 ", and does not fit on a %" PRId32 "x%" PRId32 " board", from->name,
                    bounds.width, bounds.height, board.width, board.height);
}

static cli_status check_source(void *context)
{
    const source *from = context;
    cli_status status = life_check_generations(from->pattern, &from->args->life);
    if (status != CLI_OK) return status;
    const grid_rule *rule = grid_pattern_rule(from->pattern);
    if (!grid_rule_is_plain(rule)) return cli_fail("cannot run %s%s", grid_rule_text(rule), ONLY_PLAIN_RULES);
    grid_board board = grid_pattern_board(from->pattern);
    if (board_is_plane(board)) return cli_bad_usage("%s needs a size, such as -s 4096x4096", from->name);
    char suffix[GRID_BOARD_SUFFIX_SIZE];
    grid_pattern_board_suffix(from->pattern, suffix);
    if (board.edges != GRID_EDGES_TORUS)
        return cli_fail("the board %s%s, and only a torus runs here: give one with -s, or use grid-life",
                        board.edges == GRID_EDGES_DEAD ? "has dead edges" : "is ",
                        board.edges == GRID_EDGES_DEAD ? "" : suffix);
    if (board.height < team_size())
        return cli_fail("%d ranks need a row each, but the board has only %" PRId32, team_size(), board.height);
    if (team_is_leader()) life_print_notes(from->pattern, from->args->file);
    return check_fit(from, board);
}

static cli_status create_band(const source *from, band *part)
{
    bool made = band_create(part, grid_pattern_board(from->pattern)) &&
                grid_life_set_rule(part->life, grid_pattern_rule(from->pattern), NULL) == GRID_OK;
    cli_status status = team_check("hold", "a band of the board", made ? NULL : "out of memory; use more machines");
    if (status != CLI_OK) return status;
    grid_life_set_generation(part->life, grid_pattern_generation(from->pattern));
    if (grid_life_set_threads(part->life, from->args->life.threads) != GRID_OK)
        cli_note("rank %d cannot start more threads, so runs on one", team_rank());
    return CLI_OK;
}

static void fill_from_pattern(const grid_pattern *pattern, band *part)
{
    grid_cell corner = grid_pattern_board_corner(part->board);
    for (int32_t y = 0; y < part->rows;) {
        grid_bitmap strip = band_strip(part, part->rows - y);
        (void)grid_pattern_to_bitmap(pattern, corner.x, corner.y + part->top + y, &strip); /* the stride is right */
        band_write(part, y, &strip);
        y += strip.height;
    }
}

/* Rows of text have no fixed length, so a rank reads through all those above its own. */
static const char *fill_from_text(FILE *file, band *part)
{
    grid_bitmap row = band_strip(part, 1);
    for (int32_t y = -part->top; y < part->rows; y++) {
        const char *fault = pbm_read_text(file, &row);
        if (fault) return fault;
        if (y >= 0) band_write(part, y, &row);
    }
    return NULL;
}

/* Reads the band's rows from the stream that gave the header. MPI-IO is not used, as it cannot open every path. */
static const char *fill_from_binary(FILE *file, const pbm_header *image, band *part)
{
    if (fseeko(file, image->size + (int64_t)pbm_row_bytes(part->board.width) * part->top, SEEK_SET) != 0)
        return strerror(errno);
    for (int32_t y = 0; y < part->rows;) {
        grid_bitmap strip = band_strip(part, part->rows - y);
        const char *fault = pbm_read_binary(file, &strip);
        if (fault) return fault;
        band_write(part, y, &strip);
        y += strip.height;
    }
    return NULL;
}

static cli_status fill_band(const source *from, band *part)
{
    if (from->args->life.soup) {
        grid_rect area = {0, part->halo, part->board.width, part->rows};
        return team_agree(life_setup_soup(part->life, area, (grid_cell){0, part->top}, &from->args->life));
    }
    if (from->image.is_text) return team_check("read", from->name, fill_from_text(from->file.stream, part));
    if (from->image.size)
        return team_check("read", from->name, fill_from_binary(from->file.stream, &from->image, part));
    fill_from_pattern(from->pattern, part);
    return CLI_OK;
}

cli_status load(const arguments *args, band *part)
{
    source from = {.args = args, .name = life_source_name(args->file)};
    cli_status status = team_follow_leader(create_reader, &from);
    if (status == CLI_OK) status = team_check("read", from.name, open_source(&from));
    if (status == CLI_OK) status = team_follow_leader(check_source, &from);
    if (status == CLI_OK) status = create_band(&from, part);
    if (status == CLI_OK) status = fill_band(&from, part);
    input_file_close(&from.file);
    grid_pattern_destroy(from.pattern);
    grid_reader_destroy(from.reader);
    return status;
}
