/* Saving a board with no copy of its cells. */
#include "files.h"
#include "support/allocator.h"

enum { SIDE = 200 };

static const grid_format FORMATS[] = {GRID_FORMAT_RLE, GRID_FORMAT_PLAINTEXT, GRID_FORMAT_LIFE_106,
                                      GRID_FORMAT_MACROCELL};

typedef struct file {
    char *text;
    size_t size;
} file;

static grid_status append(void *context, const void *bytes, size_t size)
{
    file *to = context;
    char *longer = realloc(to->text, to->size + size + 1);
    assert_non_null(longer);
    memcpy(longer + to->size, bytes, size);
    *to = (file){longer, to->size + size};
    to->text[to->size] = '\0';
    return GRID_OK;
}

static grid_status discard(void *context, const void *bytes, size_t size)
{
    (void)bytes, (void)size;
    return *(const grid_status *)context;
}

static void add_soup(grid_life *life, int64_t x, int64_t y, int32_t side, double density)
{
    uint64_t words[GRID_BITMAP_WORDS(SIDE, SIDE)] = {0};
    grid_bitmap cells = grid_bitmap_wrap(words, side, side);
    grid_bitmap_randomize(&cells, x, y, density, 5);
    assert_ok(grid_life_write(life, x, y, &cells));
}

static void a_board_is_written_as_golly_spells_it(void **state)
{
    (void)state;
    grid_pattern *glider = parse("#N Glider\nx = 3, y = 3, rule = B3/S23:T10,7\nbo$2bo$3o!");
    grid_life *life = NULL;
    assert_ok(grid_pattern_create_life(glider, NULL, &life, NULL));
    assert_ok(grid_life_advance(life, 4));
    file saved = {0};
    assert_ok(grid_pattern_write_life(glider, life, GRID_FORMAT_RLE, append, &saved, NULL));
    assert_string_equal(saved.text, "#CXRLE Pos=0,0 Gen=4\n#N Glider\nx = 3, y = 3, rule = B3/S23:T10,7\nbo$2bo$3o!\n");
    free(saved.text);
    grid_life_destroy(life);
    grid_pattern_destroy(glider);
}

/* The file is the copy's, and it reads back to the board's own cells. */
static void check_every_format(grid_life *life)
{
    grid_pattern *description = parse("#N It\n#C A remark\n3o!"), *copy = parse("#N It\n#C A remark\no!");
    assert_ok(grid_pattern_from_life(copy, life));
    for (size_t i = 0; i < TEST_COUNT(FORMATS); i++) {
        file direct = {0}, copied = {0};
        assert_ok(grid_pattern_write_life(description, life, FORMATS[i], append, &direct, NULL));
        assert_ok(grid_pattern_write(copy, FORMATS[i], append, &copied, NULL));
        assert_string_equal(direct.text, copied.text);

        grid_pattern *read = NULL;
        grid_life *resumed = NULL;
        assert_ok(grid_pattern_parse(direct.text, direct.size, NULL, &read, NULL));
        assert_ok(grid_pattern_create_life(read, NULL, &resumed, NULL));
        assert_int_equal(grid_life_hash(resumed), grid_life_hash(life));
        grid_life_destroy(resumed);
        grid_pattern_destroy(read);
        free(direct.text), free(copied.text);
    }
    grid_pattern_destroy(description), grid_pattern_destroy(copy);
    grid_life_destroy(life);
}

static void every_kind_of_board_gives_the_file_that_a_copy_would(void **state)
{
    (void)state;
    static const double densities[] = {0, 0.002, 0.5, 1};
    for (size_t i = 0; i < TEST_COUNT(densities); i++) {
        grid_life *life = NULL;
        assert_ok(grid_life_create(331, 257, i % 2 ? GRID_EDGES_TORUS : GRID_EDGES_DEAD, NULL, &life));
        add_soup(life, 201, 127, 130, densities[i]);
        add_soup(life, 0, 100, 40, densities[i]);
        check_every_format(life);

        assert_ok(grid_life_create_unbounded(NULL, &life));
        add_soup(life, 90, 7, 70, densities[i]);
        add_soup(life, -300, -100, 150, densities[i]);
        check_every_format(life);
    }
}

/* Golly takes what is past 10,000 bytes of a macrocell's line for a new line, and past 20,000 in the other formats. */
static void a_very_long_line_of_description_is_wrapped_and_read_back_whole(void **state)
{
    (void)state;
    static const char *const words[] = {"3o$", "\xE2\x82\xAC", "a      ", " <b>"};
    static char line[30000];
    for (size_t i = 0; i < TEST_COUNT(words) * TEST_COUNT(FORMATS); i++) {
        const char *word = words[i % TEST_COUNT(words)];
        size_t size = 1;
        for (line[0] = 'A'; size < sizeof line - 10; size += strlen(word)) memcpy(line + size, word, strlen(word) + 1);
        memcpy(line + size, "Z", 2);
        grid_pattern *pattern = parse("2o!"), *read = NULL;
        for (int field = 0; field <= GRID_PATTERN_COMMENTS; field++)
            assert_ok(grid_pattern_set_text(pattern, (grid_pattern_field)field, line));
        file saved = {0};
        assert_ok(grid_pattern_write(pattern, FORMATS[i / TEST_COUNT(words)], append, &saved, NULL));
        for (const char *at = saved.text; *at; at += strcspn(at, "\n") + 1) assert_true(strcspn(at, "\n") < 10000);

        assert_ok(grid_pattern_parse(saved.text, saved.size, NULL, &read, NULL));
        assert_cells(read, 0, 0, "OO");
        for (int field = 0; field <= GRID_PATTERN_COMMENTS; field++)
            assert_string_equal(grid_pattern_text(read, (grid_pattern_field)field),
                                grid_pattern_text(pattern, (grid_pattern_field)field));
        grid_pattern_destroy(pattern), grid_pattern_destroy(read);
        free(saved.text);
    }
}

static void check_memory(grid_life *life, const test_heap *board_heap)
{
    for (int i = 0; i < 9; i++) add_soup(life, i % 3 * 500, i / 3 * 500, SIDE, 0.05);
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_pattern *description = NULL;
    assert_ok(grid_pattern_create(&allocator, &description));
    uint64_t board_requests = board_heap->requests;
    for (size_t i = 0; FORMATS[i] != GRID_FORMAT_MACROCELL; i++)
        assert_ok(grid_pattern_write_life(description, life, FORMATS[i], discard, &(grid_status){GRID_OK}, NULL));
    assert_true(heap.peak_bytes < board_heap->bytes / 10);
    assert_int_equal(board_heap->requests, board_requests);
    grid_pattern_destroy(description);
    assert_no_leak(&heap);
    grid_life_destroy(life);
}

static void streaming_takes_under_a_tenth_of_the_boards_memory(void **state)
{
    (void)state;
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_life *life = NULL;
    assert_ok(grid_life_create(1200, 1200, GRID_EDGES_TORUS, &allocator, &life));
    check_memory(life, &heap);
    assert_ok(grid_life_create_unbounded(&allocator, &life));
    check_memory(life, &heap);
}

static void a_refusal_or_a_failed_write_is_reported_and_leaks_nothing(void **state)
{
    (void)state;
    grid_life *life = NULL;
    assert_ok(grid_life_create_unbounded(NULL, &life));
    add_soup(life, -70, -70, SIDE, 0.5);
    test_heap heap = {0};
    grid_allocator allocator = test_allocator(&heap);
    grid_pattern *description = NULL;
    assert_ok(grid_pattern_create(&allocator, &description));
    for (size_t i = 0; i < TEST_COUNT(FORMATS); i++) {
        grid_status outcome = GRID_ERR_IO;
        heap.fail_at = 0;
        assert_int_equal(grid_pattern_write_life(description, life, FORMATS[i], discard, &outcome, NULL), GRID_ERR_IO);
        outcome = GRID_OK;
        for (uint64_t nth = 1, refused = 1; refused; nth++) {
            heap.fail_at = heap.requests + nth, heap.refusals = 0;
            grid_status status = grid_pattern_write_life(description, life, FORMATS[i], discard, &outcome, NULL);
            refused = heap.refusals;
            assert_int_equal(status, refused ? GRID_ERR_MEMORY : GRID_OK);
        }
    }
    grid_pattern_destroy(description);
    assert_no_leak(&heap);
    grid_life_destroy(life);
}

TEST_MAIN(cmocka_unit_test(a_board_is_written_as_golly_spells_it),
          cmocka_unit_test(every_kind_of_board_gives_the_file_that_a_copy_would),
          cmocka_unit_test(a_very_long_line_of_description_is_wrapped_and_read_back_whole),
          cmocka_unit_test(streaming_takes_under_a_tenth_of_the_boards_memory),
          cmocka_unit_test(a_refusal_or_a_failed_write_is_reported_and_leaks_nothing))
