#include "common/output_file.h"

#include "common/path.h"
#include "common/stall.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, NEW_FILE_PERMISSIONS = 0666 };

/* A pipe is written in pieces of this size, and each piece restarts the timer of stall.h. So a reader that takes this
   many bytes in a second counts as slow, and not as stalled. */
enum { PIPE_PIECE = 4096 };

static mode_t default_permissions(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return NEW_FILE_PERMISSIONS & ~mask;
}

/* Takes over `descriptor`, which is negative if the call that made it failed. */
static cli_status open_stream(output_file *file, int descriptor)
{
    file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (file->stream) {
        stall_watch(descriptor);
        return CLI_OK;
    }
    cli_status status = cli_fail_to_write(file->path, errno);
    if (descriptor >= 0) close(descriptor);
    return status;
}

static cli_status open_descriptor(output_file *file, int descriptor)
{
    if (descriptor == STDOUT_FILENO) {
        file->stream = stdout;
        return CLI_OK;
    }
    int flags = fcntl(descriptor, F_GETFL);
    if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY)
        return cli_fail("cannot write %s: descriptor %d is not open for writing", file->path, descriptor);
    return open_stream(file, dup(descriptor));
}

/* Gives the new file the old one's owner, group and permissions, as far as it can. Failures are ignored: only root can
   give a file away, and some file systems have no owners or permissions. */
static void inherit_access(int descriptor, const struct stat *old)
{
    if (old->st_nlink)
        (void)(fchown(descriptor, old->st_uid, old->st_gid) && fchown(descriptor, (uid_t)-1, old->st_gid));
    (void)fchmod(descriptor, old->st_nlink ? old->st_mode & PERMISSION_BITS : default_permissions());
}

/* Whether the old file is another user's, in a folder with the sticky bit, such as /tmp. The final rename would then
   fail. */
static bool is_guarded(const char *folder, const struct stat *old)
{
    struct stat facts;
    uid_t user = geteuid();
    return old->st_nlink && user != 0 && user != old->st_uid && stat(folder, &facts) == 0 && facts.st_mode & S_ISVTX &&
           user != facts.st_uid;
}

/* The temporary name does not include the target's, which may be as long as a name can be. */
static cli_status open_temporary(output_file *file, const char *folder)
{
    if (is_guarded(folder, &file->old))
        return cli_fail("cannot write %s: in the folder %s, only a file's owner may replace it", file->path, folder);
    file->temporary = path_beside(file->target, ".grid-XXXXXX");
    int descriptor = file->temporary ? mkstemp(file->temporary) : -1, fault = errno;
    if (descriptor >= 0) {
        inherit_access(descriptor, &file->old);
        return open_stream(file, descriptor);
    }
    free(file->temporary);
    file->temporary = NULL;
    if (fault != EACCES && fault != EPERM && fault != EROFS) return cli_fail_to_write(file->path, fault);
    return cli_fail("cannot write %s: the folder %s is read-only, and saving makes a new file there (%s)", file->path,
                    folder, strerror(fault));
}

static cli_status open_by_name(output_file *file)
{
    struct stat old;
    bool exists = stat(file->path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return open_stream(file, stall_open(file->path));
    if (exists ? access(file->path, W_OK) != 0 : errno != ENOENT) return cli_fail_to_write(file->path, errno);
    if (exists) file->old = old;
    file->target = path_follow_links(file->path);
    char *folder = file->target ? path_folder(file->target) : NULL;
    cli_status status = folder ? open_temporary(file, folder) : cli_fail_to_write(file->path, errno);
    free(folder);
    return status;
}

cli_status output_file_open(output_file *file, const char *path)
{
    *file = (output_file){.path = path};
    int descriptor = path_output_descriptor(path);
    cli_status status = descriptor >= 0 ? open_descriptor(file, descriptor) : open_by_name(file);
    if (status != CLI_OK) output_file_discard(file);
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

/* EINVAL is from a file system that cannot sync. */
static bool sync_descriptor(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

/* A new name survives a power cut only once its folder is synced to the disk. A folder that cannot be opened for
   reading cannot be synced, and that is not counted as a failure. */
static bool sync_folder_of(const char *path)
{
    char *folder = path_folder(path);
    int descriptor = folder ? open(folder, O_RDONLY) : -1;
    free(folder);
    if (descriptor < 0) return true;
    bool synced = sync_descriptor(descriptor);
    int fault = errno;
    close(descriptor);
    errno = fault;
    return synced;
}

static bool make_folder(const char *path, mode_t permissions)
{
    if (access(path, F_OK) == 0) return true;
    return mkdir(path, permissions) == 0 ? sync_folder_of(path) : errno == EEXIST;
}

cli_status output_file_make_folders(char *path, mode_t permissions)
{
    cli_status status = CLI_OK;
    for (char *slash = strchr(path + 1, '/'); slash && status == CLI_OK; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!make_folder(path, permissions)) status = cli_fail("cannot make %s: %s", path, strerror(errno));
        *slash = '/';
    }
    return status;
}

void output_file_set_fault(output_file *file, int descriptor)
{
    if (!file->fault) file->fault = stall_gave_up(descriptor) ? EINTR : errno;
}

grid_status output_file_write(void *file, const void *bytes, size_t size)
{
    output_file *to = file;
    for (size_t done = 0; done < size && !to->fault;) {
        size_t piece = to->temporary || size - done < PIPE_PIECE ? size - done : PIPE_PIECE;
        if (fwrite((const char *)bytes + done, 1, piece, to->stream) == piece)
            stall_mark_progress();
        else
            output_file_set_fault(to, fileno(to->stream));
        done += piece;
    }
    return to->fault ? GRID_ERR_IO : GRID_OK;
}

static void note_losses(const output_file *file)
{
    const struct stat *old = &file->old;
    if (old->st_nlink > 1) cli_note("%s had other hard links, which keep the old contents", file->path);
    struct stat now;
    if (old->st_nlink && fstat(fileno(file->stream), &now) == 0 &&
        (now.st_uid != old->st_uid || now.st_gid != old->st_gid))
        cli_note("%s was replaced by a new file, which could not be given the old one's %s", file->path,
                 now.st_uid != old->st_uid ? "owner" : "group");
}

static bool put_in_place(output_file *file)
{
    if (file->fault || ferror(file->stream) || fflush(file->stream) != 0) return false;
    if (!file->temporary) return true;
    if (!sync_descriptor(fileno(file->stream)) || rename(file->temporary, file->target) != 0) return false;
    free(file->temporary);
    file->temporary = NULL;
    note_losses(file);
    return sync_folder_of(file->target);
}

cli_status output_file_commit(output_file *file)
{
    cli_status status = CLI_OK;
    if (!put_in_place(file)) {
        output_file_set_fault(file, fileno(file->stream));
        status = cli_fail_to_write(file->path, file->fault);
    }
    output_file_discard(file);
    return status;
}

void output_file_discard(output_file *file)
{
    if (file->stream && file->stream != stdout) {
        int descriptor = fileno(file->stream);
        fclose(file->stream); /* this may block, so the descriptor is still watched */
        stall_unwatch(descriptor);
    }
    if (file->temporary) unlink(file->temporary);
    free(file->temporary);
    free(file->target);
    *file = (output_file){0};
}
