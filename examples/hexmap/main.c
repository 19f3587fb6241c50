/* hexmap: draws a hex map as SVG, with a path, a movement range and a field of view. */
#include "common/output_file.h"
#include "svg.h"

static cli_status run(const arguments *args)
{
    static scene world;
    output_file file;
    cli_status status = scene_build(&world, args);
    if (status == CLI_OK) status = output_file_open(&file, args->output);
    if (status == CLI_OK) {
        svg_write(file.stream, &world, args);
        status = output_file_commit(&file);
    }
    scene_release(&world);
    return status;
}

int main(int argc, char **argv)
{
    cli_start("hexmap");
    arguments args;
    cli_status status = arguments_parse(argc, argv, &args);
    if (status == CLI_OK) status = run(&args);
    return cli_finish(status);
}
