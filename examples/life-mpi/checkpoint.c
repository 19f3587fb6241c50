#include "checkpoint.h"

#include "common/output_file.h"
#include "pbm.h"
#include "team.h"

#include <errno.h>
#include <mpi.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_PATH = 4096, SHORT_TRANSFER = -1 };

/* A file that the leader has made and all the ranks fill. */
typedef struct draft {
    output_file file; /* the leader's alone */
    char temporary[LONGEST_PATH];
    int64_t header_size;
} draft;

/* `code` is one of MPI's, or SHORT_TRANSFER. */
static cli_status check_code(const char *verb, const char *path, int code)
{
    char cause[MPI_MAX_ERROR_STRING] = "only some of the rows went through; check the disk's space and limits";
    int length = 0;
    if (code != SHORT_TRANSFER) MPI_Error_string(code, cause, &length);
    return team_check(verb, path, code == MPI_SUCCESS ? NULL : cause);
}

static int transfer_strip(MPI_File file, MPI_Offset offset, grid_bitmap *strip, bool writing)
{
    int size = (int)pbm_row_bytes(strip->width) * strip->height, moved = 0;
    MPI_Status status;
    int code = writing ? MPI_File_write_at(file, offset, strip->words, size, MPI_BYTE, &status)
                       : MPI_File_read_at(file, offset, strip->words, size, MPI_BYTE, &status);
    if (code != MPI_SUCCESS) return code;
    MPI_Get_count(&status, MPI_BYTE, &moved);
    return moved == size ? MPI_SUCCESS : SHORT_TRANSFER;
}

static int transfer_rows(MPI_File file, int64_t header_size, band *part, bool writing)
{
    MPI_Offset row_bytes = (MPI_Offset)pbm_row_bytes(part->board.width);
    for (int32_t y = 0; y < part->rows;) {
        grid_bitmap strip = band_strip(part, part->rows - y);
        if (writing) {
            band_read(part, y, &strip);
            pbm_pack(&strip);
        }
        int code = transfer_strip(file, header_size + row_bytes * (part->top + y), &strip, writing);
        if (code != MPI_SUCCESS) return code;
        if (!writing) {
            pbm_unpack(&strip);
            band_write(part, y, &strip);
        }
        y += strip.height;
    }
    return writing ? MPI_File_sync(file) : MPI_SUCCESS;
}

/* Each rank opens the file by itself, so that one that cannot leaves no other waiting. A NULL band only opens it. */
static int transfer_band(const char *path, int64_t header_size, band *part, bool writing)
{
    MPI_File file = MPI_FILE_NULL;
    int code = MPI_File_open(MPI_COMM_SELF, path, writing ? MPI_MODE_WRONLY : MPI_MODE_RDONLY, MPI_INFO_NULL, &file);
    if (code != MPI_SUCCESS) return code;
    if (part) code = transfer_rows(file, header_size, part, writing);
    int closed = MPI_File_close(&file);
    return code == MPI_SUCCESS ? closed : code;
}

static cli_status begin_draft(draft *next, const char *path, const band *part)
{
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) return cli_fail("cannot write %s: not a regular file", path);
    cli_status status = output_file_open(&next->file, path);
    if (status != CLI_OK) return status;
    if (snprintf(next->temporary, LONGEST_PATH, "%s", next->file.temporary) >= LONGEST_PATH)
        return cli_fail("cannot write %s: %s", path, strerror(ENAMETOOLONG));
    if (!part) return CLI_OK;
    FILE *stream = next->file.stream;
    next->header_size =
        pbm_write_header(stream, part->board, grid_life_generation(part->life), grid_life_rule(part->life));
    return fflush(stream) == 0 && !ferror(stream) ? CLI_OK : cli_fail("cannot write %s: %s", path, strerror(errno));
}

/* With a NULL band, this is a trial that leaves nothing behind. */
static cli_status write_through_draft(const char *path, band *part)
{
    draft next = {0};
    cli_status status = team_agree(team_is_leader() ? begin_draft(&next, path, part) : CLI_OK);
    if (status == CLI_OK) {
        MPI_Bcast(next.temporary, LONGEST_PATH, MPI_CHAR, TEAM_LEADER, MPI_COMM_WORLD);
        MPI_Bcast(&next.header_size, 1, MPI_INT64_T, TEAM_LEADER, MPI_COMM_WORLD);
        status = check_code("write", path, transfer_band(next.temporary, next.header_size, part, true));
    }
    if (status == CLI_OK && part) status = team_agree(team_is_leader() ? output_file_commit(&next.file) : CLI_OK);
    output_file_discard(&next.file);
    return status;
}

cli_status checkpoint_check(const char *path)
{
    return write_through_draft(path, NULL);
}

cli_status checkpoint_write(const char *path, band *part)
{
    return write_through_draft(path, part);
}

cli_status checkpoint_read(const char *path, int64_t header_size, band *part)
{
    return check_code("read", path, transfer_band(path, header_size, part, false));
}
