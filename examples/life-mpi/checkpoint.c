#include "checkpoint.h"

#include "common/output_file.h"
#include "common/path.h"
#include "pbm.h"
#include "team.h"

#include <errno.h>
#include <fcntl.h>
#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_PATH = 4096, SHORT_TRANSFER = -1 };

/* Open MPI copies a file's name, with some text of its own added, into a buffer of 256 bytes. */
enum { LONGEST_MPI_PATH = 200 };

/* A file that the leader has made and all the ranks fill. */
typedef struct draft {
    output_file file; /* the leader's alone */
    char temporary[LONGEST_PATH];
    int64_t header_size;
} draft;

/* Returns the text for one of MPI's error codes or SHORT_TRANSFER, or NULL for success. The text is valid until the
   next call. */
static const char *cause_of(int code)
{
    static char cause[MPI_MAX_ERROR_STRING];
    if (code == MPI_SUCCESS) return NULL;
    if (code == SHORT_TRANSFER) return "only some of the rows went through; check the disk's space and limits";
    int length = 0;
    MPI_Error_string(code, cause, &length);
    return cause;
}

static int write_strip(MPI_File file, MPI_Offset offset, const grid_bitmap *strip)
{
    int size = (int)pbm_row_bytes(strip->width) * strip->height, moved = 0;
    MPI_Status status;
    int code = MPI_File_write_at(file, offset, strip->words, size, MPI_BYTE, &status);
    if (code != MPI_SUCCESS) return code;
    MPI_Get_count(&status, MPI_BYTE, &moved);
    return moved == size ? MPI_SUCCESS : SHORT_TRANSFER;
}

static int write_rows(MPI_File file, int64_t header_size, const band *part)
{
    MPI_Offset row_bytes = (MPI_Offset)pbm_row_bytes(part->board.width);
    for (int32_t y = 0; y < part->rows;) {
        grid_bitmap strip = band_strip(part, part->rows - y);
        band_read(part, y, &strip);
        pbm_pack(&strip);
        int code = write_strip(file, header_size + row_bytes * (part->top + y), &strip);
        if (code != MPI_SUCCESS) return code;
        y += strip.height;
    }
    return MPI_File_sync(file);
}

/* Writes a rank's rows, and returns the cause of a fault, or NULL. With a NULL band, it only tries to open the file.
   Each rank opens the file by itself, so that a rank that fails leaves no other waiting. */
static const char *write_band(const char *path, int64_t header_size, const band *part)
{
    MPI_File file = MPI_FILE_NULL;
    int code = MPI_File_open(MPI_COMM_SELF, path, MPI_MODE_WRONLY, MPI_INFO_NULL, &file);
    if (code != MPI_SUCCESS) return cause_of(code);
    if (part) code = write_rows(file, header_size, part);
    int closed = MPI_File_close(&file);
    return cause_of(code == MPI_SUCCESS ? closed : code);
}

/* Calls write_band() on the draft. Open MPI aborts on a long path, and ROMIO reads the text before a colon as a kind of
   file system. The draft's own name is short and has no colon, so such a path is written from inside its folder. */
static const char *write_draft(const draft *next, const band *part)
{
    const char *path = next->temporary;
    if (strlen(path) <= LONGEST_MPI_PATH && !strchr(path, ':')) return write_band(path, next->header_size, part);
    int home = open(".", O_RDONLY);
    if (home < 0) return "a path that is long or has a colon needs a working folder that can be read";
    char *folder = path_folder(path);
    const char *fault = NULL;
    if (folder && chdir(folder) == 0)
        fault = write_band(strrchr(path, '/') + 1, next->header_size, part);
    else
        fault = strerror(errno);
    if (fchdir(home) != 0 && !fault) fault = strerror(errno);
    free(folder);
    close(home);
    return fault;
}

static cli_status begin_draft(draft *next, const char *path, const band *part)
{
    struct stat old;
    if (path_output_descriptor(path) >= 0 || (stat(path, &old) == 0 && !S_ISREG(old.st_mode)))
        return cli_fail("cannot write %s: not a regular file", path);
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
        status = team_check("write", path, write_draft(&next, part));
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
