/* grid-hexgen: libgrid's hex math, written out in another language. */
#include "arguments.h"
#include "cases.h"
#include "common/output_file.h"

#include <stdlib.h>
#include <string.h>

enum { OPEN_FOLDER = 0777 };

static const unsigned char algorithms[] = {
#include "algorithms.inc"
};

static cli_status write_file(const language *lang, const node *module, node_kind form, const char *folder)
{
    const char *name = form == MODULE ? lang->file : lang->test_file;
    size_t size = strlen(folder) + strlen(name) + sizeof "/";
    char *path = malloc(size);
    if (!path) return cli_fail("out of memory");
    snprintf(path, size, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    output_file file;
    cli_status status = output_file_make_folders(path, OPEN_FOLDER);
    if (status == CLI_OK) status = output_file_open(&file, path);
    if (status == CLI_OK) {
        language_write(lang, module, form, file.stream);
        status = output_file_commit(&file);
    }
    if (status == CLI_OK) puts(path);
    free(path);
    return status;
}

static cli_status translate(const char *source, const language *lang, const char *folder)
{
    size_t capacity = strlen(source); /* the source has fewer nodes than characters */
    node *nodes = calloc(capacity, sizeof *nodes);
    if (!nodes) return cli_fail("out of memory");
    grid_error error;
    cli_status status =
        tree_parse(source, nodes, capacity, &error) == GRID_OK ? CLI_OK : cli_fail_in("algorithms.hex", &error);
    if (status == CLI_OK) status = write_file(lang, nodes, MODULE, folder);
    if (status == CLI_OK) status = write_file(lang, nodes, TEST_MODULE, folder);
    free(nodes);
    return status;
}

static cli_status generate(const language *lang, const char *folder)
{
    char *source = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&source, &size);
    if (!stream) return cli_fail("out of memory");
    fwrite(algorithms, 1, sizeof algorithms, stream);
    cases_write(stream);
    bool whole = !ferror(stream);
    cli_status status =
        fclose(stream) == 0 && whole && source ? translate(source, lang, folder) : cli_fail("out of memory");
    free(source);
    return status;
}

int main(int argc, char **argv)
{
    cli_start("grid-hexgen");
    arguments args;
    cli_status status = arguments_parse(argc, argv, &args);
    if (status == CLI_OK) status = generate(args.lang, args.folder);
    return cli_finish(status);
}
