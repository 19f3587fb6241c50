#include "rule_search.h"

#include "common/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

cli_status rule_search_check_folder(const char *folder)
{
    struct stat facts;
    bool exists = stat(folder, &facts) == 0;
    if (exists && !S_ISDIR(facts.st_mode)) return cli_fail("--rules takes a folder, and %s is a file", folder);
    if (exists && access(folder, X_OK) == 0) return CLI_OK;
    return cli_fail("cannot search --rules %s: %s", folder, strerror(errno));
}

static grid_status fail(rule_search *search, const char *fault)
{
    search->fault = fault;
    return GRID_ERR_IO;
}

static grid_status pass_on(rule_search *search, int file, grid_write_fn write, void *sink)
{
    struct stat facts;
    if (fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode)) return fail(search, "not a regular file");
    grid_status status = GRID_OK;
    char bytes[BUFSIZ];
    for (ssize_t count; status == GRID_OK && (count = read(file, bytes, sizeof bytes)) != 0;)
        status = count < 0 ? fail(search, strerror(errno)) : write(sink, bytes, (size_t)count);
    return status;
}

/* The reader passes only names that stay within a folder. A pipe of that name must not make the program wait. */
static grid_status try_folder(rule_search *search, const char *folder, const char *name, grid_write_fn write,
                              void *sink)
{
    size_t size = strlen(folder) + strlen(name) + sizeof "/.rule";
    free(search->path);
    search->path = malloc(size);
    if (!search->path) return GRID_ERR_MEMORY;
    snprintf(search->path, size, "%s%s%s.rule", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    int file = open(search->path, O_RDONLY | O_NONBLOCK);
    if (file < 0) return errno == ENOENT ? GRID_ERR_UNSUPPORTED : fail(search, strerror(errno));
    grid_status status = pass_on(search, file, write, sink);
    close(file);
    return status;
}

/* A soup, a built-in pattern and standard input have no folder. */
static grid_status try_beside(rule_search *search, const char *source, const char *name, grid_write_fn write,
                              void *sink)
{
    if (!source || strcmp(source, "-") == 0 || access(source, F_OK) != 0) return GRID_ERR_UNSUPPORTED;
    char *folder = path_folder(source);
    grid_status status = folder ? try_folder(search, folder, name, write, sink) : GRID_ERR_MEMORY;
    free(folder);
    return status;
}

grid_status rule_search_supply(void *context, const char *name, grid_write_fn write, void *sink)
{
    rule_search *search = context;
    const arguments *args = search->args;
    search->fault = NULL;
    grid_status status = try_beside(search, search->source, name, write, sink);
    if (status == GRID_ERR_UNSUPPORTED && search->source != args->file)
        status = try_beside(search, args->file, name, write, sink);
    for (size_t i = 0; i < args->rule_folder_count && status == GRID_ERR_UNSUPPORTED; i++)
        status = try_folder(search, args->rule_folders[i], name, write, sink);
    return status;
}
