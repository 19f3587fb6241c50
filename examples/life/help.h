/* The text of grid-life's --help. */
#ifndef GRID_LIFE_HELP_H
#define GRID_LIFE_HELP_H

/* The string is static. */
const char *help_text(void);

#endif
