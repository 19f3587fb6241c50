/* A program that reads patterns without a grid_reader. The `no_heap` check shows that it links no family of rules. */
#include <grid/pattern.h>

int main(void)
{
    static const char text[] = "bo$2bo$3o!";
    grid_pattern *pattern = NULL;
    bool reads = grid_pattern_parse(text, sizeof text - 1, NULL, &pattern, NULL) == GRID_OK &&
                 grid_pattern_population(pattern) == 5;
    grid_pattern_destroy(pattern);
    return reads ? 0 : 1;
}
