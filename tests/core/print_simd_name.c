/* Prints the vector path that the library picks. */
#include <grid/core.h>
#include <stdio.h>

int main(void)
{
    return puts(grid_simd_name()) == EOF;
}
