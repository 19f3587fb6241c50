/* Built in place of the live view where ncursesw is missing. */
#include "watch.h"

cli_status watch_run(grid_life *life, const watch_options *options)
{
    (void)life;
    (void)options;
    return cli_fail("cannot --watch: this program was built without ncursesw");
}
