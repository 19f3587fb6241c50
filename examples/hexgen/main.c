/* grid-hexgen: libgrid's hex math, written out in another language. */
#include "cases.h"
#include "common/output_file.h"
#include "language.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define LANGUAGE_NAMES "python, cpp, javascript, typescript, java, csharp or racket"

static const char help[] = "Usage: grid-hexgen --lang LANGUAGE --out DIR\n"
                           "Writes hex math that agrees with libgrid on every tie: one file with no\n"
                           "dependencies, and its tests. Prints the two paths.\n\n"
                           "      --lang LANGUAGE  " LANGUAGE_NAMES "\n"
                           "      --out DIR        made if it is missing; files of the same names are replaced\n"
                           "  -h, --help           show this\n"
                           "      --version        show the version\n\n"
                           "Examples:\n"
                           "  grid-hexgen --lang python --out client && python3 client/test_hexes.py\n"
                           "  grid-hexgen --lang typescript --out web/src/hexes\n";

static const language *const languages[] = {&python_language,     &cpp_language,  &javascript_language,
                                            &typescript_language, &java_language, &csharp_language,
                                            &racket_language};

static const unsigned char algorithms[] = {
#include "algorithms.inc"
};

static cli_status find_language(const char *name, const language **lang)
{
    for (size_t i = 0; i < sizeof languages / sizeof languages[0]; i++) {
        *lang = languages[i];
        if (strcmp(name, languages[i]->name) == 0) return CLI_OK;
    }
    return cli_bad_usage("--lang takes " LANGUAGE_NAMES ", not '%s'", name);
}

/* Makes each folder on the way to the file `path`. */
static cli_status make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST) return cli_fail("cannot make %s: %s", path, strerror(errno));
        *slash = '/';
    }
    return CLI_OK;
}

static cli_status write_file(const language *lang, const node *module, node_kind form, const char *folder)
{
    const char *name = form == MODULE ? lang->file : lang->test_file;
    size_t size = strlen(folder) + strlen(name) + sizeof "/";
    char *path = malloc(size);
    if (!path) return cli_fail("out of memory");
    snprintf(path, size, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    output_file file;
    cli_status status = make_folders(path);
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
    size_t capacity = strlen(source); /* a node takes more than a character */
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

static cli_status run(int argc, char **argv)
{
    enum { OPTION_LANG = 256, OPTION_OUT, OPTION_VERSION };
    static const struct option options[] = {{"lang", required_argument, NULL, OPTION_LANG},
                                            {"out", required_argument, NULL, OPTION_OUT},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, OPTION_VERSION},
                                            {NULL, 0, NULL, 0}};
    const char *name = NULL, *folder = "";
    for (int code; (code = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        switch (code) {
        case OPTION_LANG: name = optarg; break;
        case OPTION_OUT: folder = optarg; break;
        case 'h': fputs(help, stdout); return CLI_OK;
        case OPTION_VERSION: cli_print_version(); return CLI_OK;
        default: return cli_bad_option(code, argv);
        }
    }
    if (optind < argc) return cli_bad_usage("unexpected argument '%s'", argv[optind]);
    if (!name) return cli_bad_usage("--lang is needed: " LANGUAGE_NAMES);
    const language *lang = NULL;
    cli_status status = find_language(name, &lang);
    if (status != CLI_OK) return status;
    return *folder ? generate(lang, folder) : cli_bad_usage("--out needs the folder to write in");
}

int main(int argc, char **argv)
{
    cli_start("grid-hexgen");
    return cli_finish(run(argc, argv));
}
