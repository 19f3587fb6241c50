#include "arguments.h"

enum { OPTION_LANG = OPTIONS_FIRST_CODE };

static const struct option options[] = {
    {"lang", required_argument, NULL, OPTION_LANG},
    {"output", required_argument, NULL, 'o'},
    {"out", required_argument, NULL, 'o'},
    OPTIONS_END,
};

static const char help[] = "Usage: grid-hexgen --lang LANGUAGE -o DIR\n"
                           "Writes libgrid's hex math in another language, as one file with no dependencies\n"
                           "and a file of tests, and prints their paths. The code gives the same results as\n"
                           "libgrid, even where a point or a line falls exactly between two hexes.\n"
                           "\n"
                           "      --lang LANGUAGE  python, cpp, javascript, typescript, java, csharp\n"
                           "                       or racket\n"
                           "  -o, --output DIR     write in this folder, which is made if it is missing;\n"
                           "                       files of the same names are replaced\n"
                           "      --out DIR        another name for --output\n"
                           "  -h, --help           show this help\n"
                           "      --version        show the version and the vector path\n"
                           "\n"
                           "Examples:\n"
                           "  grid-hexgen --lang python -o client && python3 client/test_hexes.py\n"
                           "  grid-hexgen --lang typescript -o web/src/hexes\n";

static const language *const languages[] = {&python_language,     &cpp_language,  &javascript_language,
                                            &typescript_language, &java_language, &csharp_language,
                                            &racket_language};

enum { LANGUAGE_COUNT = sizeof languages / sizeof languages[0] };

static cli_status take_option(void *context, const given_option *option)
{
    arguments *args = context;
    if (option->code == 'o') return option_path(option, &args->folder);
    const char *names[LANGUAGE_COUNT];
    for (int i = 0; i < LANGUAGE_COUNT; i++) names[i] = languages[i]->name;
    int index = 0;
    cli_status status = option_choice(option, names, LANGUAGE_COUNT, &index);
    args->lang = languages[index];
    return status;
}

cli_status arguments_parse(int argc, char **argv, arguments *args)
{
    *args = (arguments){0};
    const char *file = NULL;
    cli_status status = options_read(argc, argv, &(options_syntax){help, options, take_option}, args, &file);
    if (status != CLI_OK) return status;
    if (file) return cli_bad_usage("unexpected '%s'; to name the folder, use --output", file);
    if (!args->lang) return cli_bad_usage("give a language, such as --lang python");
    return args->folder ? CLI_OK : cli_bad_usage("give the folder to write in, such as --output client");
}
