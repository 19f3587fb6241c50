/* What a file's name leads to. A function that returns a string allocates it, or gives NULL and sets errno. */
#ifndef GRID_EXAMPLES_PATH_H
#define GRID_EXAMPLES_PATH_H

/* The path of `name` in the folder that holds `path`. */
char *path_beside(const char *path, const char *name);

/* The folder that holds `path`, which is "." for a bare name. */
char *path_folder(const char *path);

/* The name at the end of a chain of links, whether or not a file has that name. The chain ends early at the name of
   one of this program's descriptors, such as /dev/fd/1. */
char *path_follow_links(const char *path);

/* The descriptor that `path` stands for, or -1. It is 1 for "-", for /dev/stdout and for a link to /dev/stdout. */
int path_output_descriptor(const char *path);

#endif
