/* How each kind of board joins its edges. */
#include "model.h"

/* The board's cells are named from A in reading order. `ring` has the names of the cells just past the edges: the row
   above with its corners, the column to the left, the column to the right, and the row below with its corners. These
   are the joins that Golly runs. Its help draws the same, but for the shifted Klein bottles, which it draws with the
   opposite shift. */
typedef struct joins {
    const char *suffix;
    int width, height;
    const char *ring[4];
} joins;

static const joins BOARDS[] = {
    {":P4,3", 4, 3, {"......", "...", "...", "......"}},    {":T4,3", 4, 3, {"LIJKLI", "DHL", "AEI", "DABCDA"}},
    {":T4+1,3", 4, 3, {"KLIJKL", "DHL", "AEI", "ABCDAB"}},  {":T4,3+1", 4, 3, {"HIJKLA", "LDH", "EIA", "LABCDE"}},
    {":K4*,3", 4, 3, {"ILKJIL", "DHL", "AEI", "ADCBAD"}},   {":K4,3*", 4, 3, {"DIJKLA", "LHD", "IEA", "LABCDI"}},
    {":K4*+1,3", 4, 3, {"LKJILK", "DHL", "AEI", "DCBADC"}}, {":K3,4*+1", 3, 4, {"LJKLJ", "IFCL", "GDAJ", "IABCG"}},
    {":C4,3", 4, 3, {"ALKJID", "LHD", "IEA", "IDCBAL"}},    {":S3", 3, 3, {"AADGC", "ABC", "GHI", "GCFII"}},
};

static char name_at(const joins *board, int x, int y)
{
    if (y < 0 || y == board->height) return board->ring[y < 0 ? 0 : 3][x + 1];
    if (x < 0 || x == board->width) return board->ring[x < 0 ? 1 : 2][y];
    return (char)('A' + y * board->width + x);
}

/* The rule in which each cell copies the neighbor at (dx, dy). */
static void spell_copying_rule(int dx, int dy, const char *suffix, char text[128])
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char map[87] = "";
    for (int i = 0; i < 86; i++) {
        int digit = 0;
        for (int block = 6 * i; block < 6 * i + 6; block++)
            digit = digit << 1 | (block < 512 && (block >> (4 - 3 * dy - dx) & 1));
        map[i] = DIGITS[digit];
    }
    (void)snprintf(text, 128, "MAP%s%s", map, suffix);
}

static void each_cell_has_the_neighbors_that_golly_gives_it(void **state)
{
    (void)state;
    for (const joins *board = BOARDS; board < BOARDS + TEST_COUNT(BOARDS); board++) {
        int width = board->width, cells = width * board->height;
        for (int neighbor = 0; neighbor < 9; neighbor++) {
            int dx = neighbor % 3 - 1, dy = neighbor / 3 - 1;
            char rule[128];
            spell_copying_rule(dx, dy, board->suffix, rule);
            grid_life *life = board_for(rule, NULL);
            for (int source = 0; source < cells; source++) {
                grid_life_clear(life);
                assert_ok(grid_life_set(life, source % width, source / width, 1));
                assert_ok(grid_life_advance(life, 1));
                for (int i = 0; i < cells; i++)
                    if (grid_life_get(life, i % width, i / width) !=
                        (name_at(board, i % width + dx, i / width + dy) == 'A' + source))
                        fail_msg("%s: %c and its neighbor at (%d, %d)", board->suffix, 'A' + i, dx, dy);
            }
            grid_life_destroy(life);
        }
    }
}

TEST_MAIN(cmocka_unit_test(each_cell_has_the_neighbors_that_golly_gives_it))
