#include "common/path.h"

#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40, LONGEST_LINK = 4096 };

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

char *path_beside(const char *path, const char *name)
{
    size_t folder = folder_length(path), size = strlen(name) + 1;
    char *result = malloc(folder + size);
    if (!result) return NULL;
    memcpy(result, path, folder);
    memcpy(result + folder, name, size);
    return result;
}

char *path_folder(const char *path)
{
    size_t length = folder_length(path);
    return length ? strndup(path, length > 1 ? length - 1 : length) : strdup(".");
}

static bool is_in_folder(const char *path, const char *folder)
{
    char *own = path_folder(path), *found = own ? realpath(own, NULL) : NULL, *wanted = realpath(folder, NULL);
    bool same = found && wanted && strcmp(found, wanted) == 0;
    free(own);
    free(found);
    free(wanted);
    return same;
}

/* Gives N for a name in the folder of descriptors, such as /dev/fd/N, and -1 for any other. */
static int descriptor_named(const char *path)
{
    const char *name = path + folder_length(path);
    if (!*name || name[strspn(name, "0123456789")]) return -1;
    long number = strtol(name, NULL, 10);
    bool listed = is_in_folder(path, "/dev/fd") || is_in_folder(path, "/proc/self/fd") ||
                  is_in_folder(path, "/proc/thread-self/fd");
    return listed && number <= INT_MAX ? (int)number : -1;
}

char *path_follow_links(const char *path)
{
    char *current = strdup(path);
    for (int links = 0; links <= MOST_LINKS; links++) {
        if (!current || descriptor_named(current) >= 0) return current;
        char text[LONGEST_LINK + 1];
        ssize_t length = readlink(current, text, LONGEST_LINK);
        if (length < 0) return current;
        text[length] = '\0';
        char *next = *text == '/' ? strdup(text) : path_beside(current, text);
        free(current);
        current = next;
    }
    free(current);
    errno = ELOOP;
    return NULL;
}

int path_output_descriptor(const char *path)
{
    if (strcmp(path, "-") == 0) return STDOUT_FILENO;
    char *end = path_follow_links(path);
    int descriptor = end ? descriptor_named(end) : -1;
    free(end);
    return descriptor;
}
