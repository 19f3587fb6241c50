#include "common/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, NEW_FILE_PERMISSIONS = 0666 };

static cli_status fail(const char *path)
{
    return cli_fail("cannot write %s: %s", strcmp(path, "-") == 0 ? "to standard output" : path, strerror(errno));
}

static mode_t default_permissions(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return NEW_FILE_PERMISSIONS & ~mask;
}

/* Its name does not include the target's, which may be as long as a name can be. */
static FILE *open_temporary(output_file *file, mode_t permissions)
{
    static const char name[] = ".grid-XXXXXX";
    const char *slash = strrchr(file->target, '/');
    size_t folder = slash ? (size_t)(slash - file->target) + 1 : 0;
    char *path = malloc(folder + sizeof name);
    if (!path) return NULL;
    memcpy(path, file->target, folder);
    memcpy(path + folder, name, sizeof name);
    int descriptor = mkstemp(path);
    if (descriptor < 0) {
        free(path);
        return NULL;
    }
    file->temporary = path;
    (void)fchmod(descriptor, permissions); /* some file systems have none */
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream) close(descriptor);
    return stream;
}

/* On failure, errno has the cause. */
static FILE *open_stream(output_file *file)
{
    if (strcmp(file->path, "-") == 0) return stdout;
    struct stat old;
    bool exists = stat(file->path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return fopen(file->path, "wb");
    if (exists ? access(file->path, W_OK) != 0 : errno != ENOENT) return NULL;
    file->target = exists ? realpath(file->path, NULL) : strdup(file->path);
    if (!file->target) return NULL;
    return open_temporary(file, exists ? old.st_mode & PERMISSION_BITS : default_permissions());
}

cli_status output_file_open(output_file *file, const char *path)
{
    *file = (output_file){.path = path};
    file->stream = open_stream(file);
    if (file->stream) return CLI_OK;
    cli_status status = fail(path);
    output_file_discard(file);
    return status;
}

cli_status output_file_check(const char *path)
{
    /* Opening and closing a named pipe would end its reader. */
    struct stat old;
    if (stat(path, &old) == 0 && S_ISFIFO(old.st_mode)) return CLI_OK;
    output_file file;
    cli_status status = output_file_open(&file, path);
    output_file_discard(&file);
    return status;
}

cli_status output_file_make_folders(char *path, mode_t permissions)
{
    cli_status status = CLI_OK;
    for (char *slash = strchr(path + 1, '/'); slash && status == CLI_OK; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, permissions) != 0 && errno != EEXIST)
            status = cli_fail("cannot make %s: %s", path, strerror(errno));
        *slash = '/';
    }
    return status;
}

grid_status output_file_write(void *file, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, ((output_file *)file)->stream) == size ? GRID_OK : GRID_ERR_IO;
}

static bool put_in_place(output_file *file)
{
    if (ferror(file->stream) || fflush(file->stream) != 0) return false;
    if (!file->temporary) return true;
    if (fsync(fileno(file->stream)) != 0 && errno != EINVAL) return false;
    if (rename(file->temporary, file->target) != 0) return false;
    free(file->temporary);
    file->temporary = NULL;
    return true;
}

cli_status output_file_commit(output_file *file)
{
    cli_status status = put_in_place(file) ? CLI_OK : fail(file->path);
    output_file_discard(file);
    return status;
}

void output_file_discard(output_file *file)
{
    if (file->stream && file->stream != stdout) fclose(file->stream);
    if (file->temporary) unlink(file->temporary);
    free(file->temporary);
    free(file->target);
    *file = (output_file){0};
}
