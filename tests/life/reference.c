#include "reference.h"

#include "support/test.h"

enum { CENTER = 0020 };

int flip_block(int block)
{
    return block >> 6 | (block & 0070) | (block & 0007) << 6;
}

int transpose_block(int block)
{
    int transposed = 0;
    for (int cell = 0; cell < 9; cell++) transposed |= (block >> cell & 1) << (cell % 3 * 3 + cell / 3);
    return transposed;
}

static void draw_map(reference_rule *rule, bool isotropic, bool may_have_b0, test_random *random)
{
    for (int block = may_have_b0 ? 0 : 1; block < 512; block++) {
        rule->next[block] = test_random_chance(random, 45);
        for (int i = 0, image = block; isotropic && i < 8; i++) {
            image = i % 2 ? flip_block(image) : transpose_block(image);
            rule->next[image] = rule->next[block];
        }
    }
    char *out = rule->text + sprintf(rule->text, "MAP");
    for (int first = 0; first < 512; first += 6) {
        int digit = 0;
        for (int block = first; block < first + 6; block++) digit = 2 * digit + (block < 512 && rule->next[block]);
        *out++ = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[digit];
    }
}

static int count_bits(int bits)
{
    return bits ? (bits & 1) + count_bits(bits >> 1) : 0;
}

reference_rule reference_rule_draw(rule_family family, bool may_have_b0, test_random *random)
{
    reference_rule rule = {{0}, {0}};
    if (family == FAMILY_MAP || family == FAMILY_ISOTROPIC) {
        draw_map(&rule, family == FAMILY_ISOTROPIC, may_have_b0, random);
        return rule;
    }
    static const int NEIGHBORS[] = {0757, 0757, 0653, 0252}; /* an octal digit a row */
    static const char *const SUFFIXES[] = {"", "", "H", "V"};
    int counts[2] = {1 << 3, 1 << 2 | 1 << 3};
    if (family != FAMILY_LIFE) {
        counts[0] = test_random_between(random, 0, 511) & (may_have_b0 ? 511 : 510);
        counts[1] = test_random_between(random, 0, 511);
    }
    char *out = rule.text;
    for (int alive = 0; alive < 2; alive++) {
        out += sprintf(out, alive ? "/S" : "B");
        for (int n = 0; n <= count_bits(NEIGHBORS[family]); n++)
            if (counts[alive] >> n & 1) *out++ = (char)('0' + n);
    }
    sprintf(out, "%s", SUFFIXES[family]);
    for (int block = 0; block < 512; block++)
        rule.next[block] = counts[(block & CENTER) != 0] >> count_bits(block & NEIGHBORS[family]) & 1;
    return rule;
}

/* `from` and `to` have a border of one cell. */
static void reference_step(const reference_rule *rule, grid_edges edges, int width, int height, uint8_t *from,
                           uint8_t *to)
{
    int pitch = width + 2;
    if (edges == GRID_EDGES_TORUS) {
        for (int y = 1; y <= height; y++) {
            from[y * pitch] = from[y * pitch + width];
            from[y * pitch + width + 1] = from[y * pitch + 1];
        }
        memcpy(from, from + height * pitch, (size_t)pitch);
        memcpy(from + (height + 1) * pitch, from + pitch, (size_t)pitch);
    }
    for (int y = 1; y <= height; y++) {
        int block = 0;
        for (int x = 0; x < pitch; x++) {
            const uint8_t *cell = from + y * pitch + x;
            block = (block << 1 & 0666) | cell[-pitch] << 6 | cell[0] << 3 | cell[pitch];
            if (x >= 2) to[y * pitch + x - 1] = rule->next[block];
        }
    }
}

void reference_advance(const reference_rule *rule, grid_edges edges, grid_bitmap *cells, int generations)
{
    int width = cells->width, height = cells->height, pitch = width + 2;
    size_t size = (size_t)pitch * (size_t)(height + 2);
    uint8_t *memory = calloc(2, size);
    assert_non_null(memory);
    if (edges == GRID_EDGES_LIVE) memset(memory, 1, 2 * size);
    uint8_t *boards[2] = {memory, memory + size};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) boards[0][(y + 1) * pitch + x + 1] = grid_bitmap_get(cells, x, y);
    for (int g = 0; g < generations; g++) reference_step(rule, edges, width, height, boards[g % 2], boards[1 - g % 2]);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) grid_bitmap_set(cells, x, y, boards[generations % 2][(y + 1) * pitch + x + 1]);
    free(memory);
}

grid_rule *parse_rule(const char *text)
{
    grid_rule *rule = NULL;
    grid_error error;
    if (grid_rule_parse(text, NULL, &rule, &error) != GRID_OK) fail_msg("%s: %s", text, error.message);
    return rule;
}

void set_rule(grid_life *life, const char *text)
{
    grid_rule *rule = parse_rule(text);
    assert_ok(grid_life_set_rule(life, rule, NULL));
    grid_rule_destroy(rule);
}

void write_picture(grid_life *life, int64_t x, int64_t y, const char *picture)
{
    uint64_t words[64] = {0};
    grid_bitmap cells = grid_bitmap_wrap(words, 1, 1);
    for (int column = 0; *picture; picture++) {
        if (*picture == '/') {
            cells.height++, column = 0;
            continue;
        }
        words[cells.height - 1] |= (uint64_t)(*picture == 'O') << column++;
        if (column > cells.width) cells.width = column;
    }
    assert_ok(grid_life_write(life, x, y, &cells));
}

typedef struct tally {
    int64_t x, y;
    const grid_bitmap *expected;
    uint64_t cells;
    int64_t left, top, right, bottom;
} tally;

static void tally_cell(tally *t, int64_t x, int64_t y)
{
    if (!grid_bitmap_get(t->expected, (int32_t)(x - t->x), (int32_t)(y - t->y))) fail_msg("visited a dead cell");
    t->cells++;
    if (x < t->left) t->left = x;
    if (x > t->right) t->right = x;
    if (y < t->top) t->top = y;
    if (y > t->bottom) t->bottom = y;
}

static grid_status tally_block(void *context, int64_t x, int64_t y, const grid_bitmap *cells)
{
    assert_true(x % 64 == 0 && grid_bitmap_count(cells) > 0);
    for (int32_t row = 0; row < cells->height; row++)
        for (int32_t column = 0; column < cells->width; column++) {
            if (!cells->words[(size_t)row * cells->stride + (size_t)column / 64])
                column |= 63;
            else if (grid_bitmap_get(cells, column, row))
                tally_cell(context, x + column, y + row);
        }
    return GRID_OK;
}

void assert_board_is(const grid_life *life, int64_t x, int64_t y, const grid_bitmap *expected)
{
    test_random junk = {7};
    grid_bitmap actual = test_bitmap_create(expected->width, expected->height, 0, TEST_GUARD_AFTER, &junk);
    assert_ok(grid_life_read(life, x, y, &actual));
    assert_same_cells(&actual, expected);
    test_bitmap_destroy(&actual);
    assert_int_equal(grid_life_population(life), grid_bitmap_count(expected));

    tally t = {x, y, expected, 0, INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN};
    assert_ok(grid_life_visit(life, tally_block, &t));
    assert_int_equal(t.cells, grid_bitmap_count(expected));
    grid_rect bounds, box = {0, 0, 0, 0};
    if (t.cells) box = (grid_rect){t.left, t.top, t.right - t.left + 1, t.bottom - t.top + 1};
    assert_int_equal(grid_life_bounds(life, &bounds), t.cells > 0);
    assert_memory_equal(&bounds, &box, sizeof box);
}
