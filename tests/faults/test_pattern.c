/* Reading, writing and changing patterns, with each allocation refused in turn. */
#include "scenario.h"

#include <grid/reader.h>

/* Its cells outgrow their first block, and it has a note. */
#define FULL_RLE                                                                               \
    "#CXRLE Pos=-9,2 Gen=4\n#N Name\n#O Me\n#C Words\nx = 99, y = 20, rule = B36/S23:T99,99\n" \
    "99o$99o$99o$99o$99o$99o$99o$99o$99o$b2o3b$\n10$o! More words, and more\nx = 1, y = 1\no!"

#define PLANE "#CXRLE Pos=-70,-70 Gen=9\nx = 3, y = 3, rule = B2/S\nbo$2bo$3o!"
#define WALLED "x = 3, y = 3, rule = B2/S:P200,150\nbo$2bo$3o!"

/* 1,024 blocks of 32 cells each: enough that the reader first asks whether it may have their memory. */
#define LARGE_MACROCELL                                                                          \
    "[M2]\n*$*$*$*$*$*$*$*$\n4 1 0 1 0\n5 2 0 2 0\n6 3 0 0 0\n7 4 4 4 4\n8 5 5 5 5\n9 6 6 6 6\n" \
    "10 7 7 7 7\n11 8 8 8 8\n"

#define TABLE "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"

typedef struct file {
    char bytes[1 << 15];
    size_t size, taken;
} file;

static file soup_macrocell;

static grid_status append(void *context, const void *bytes, size_t size)
{
    file *to = context;
    assert_true(size <= sizeof to->bytes - to->size);
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    return GRID_OK;
}

static grid_status take_one_byte(void *context, void *buffer, size_t capacity, size_t *size)
{
    (void)capacity;
    file *from = context;
    *size = from->taken < from->size;
    if (*size) *(char *)buffer = from->bytes[from->taken++];
    return GRID_OK;
}

static grid_status create(world *w, const scenario *s)
{
    (void)s;
    return grid_pattern_create(&w->allocator, WORLD_OUT(w, pattern));
}

static grid_status parse(world *w, const scenario *s)
{
    return grid_pattern_parse(s->text, strlen(s->text), &w->allocator, WORLD_OUT(w, pattern), &w->error);
}

static grid_status parse_with_choices(world *w, const scenario *s)
{
    grid_reader *reader = NULL;
    grid_status status = grid_reader_create(&w->allocator, &reader);
    if (status == GRID_OK) status = grid_reader_set_rule_text(reader, "B2/S", NULL);
    if (status == GRID_OK) status = grid_reader_set_board(reader, &(grid_board){9, 9, GRID_EDGES_DEAD});
    if (status == GRID_OK) status = grid_reader_parse(reader, s->text, strlen(s->text), WORLD_OUT(w, pattern), NULL);
    grid_reader_destroy(reader);
    return status;
}

static grid_status supply_table(void *context, const char *name, grid_write_fn write, void *sink)
{
    (void)context, (void)name;
    return write(sink, TABLE, strlen(TABLE));
}

static grid_status parse_with_reader(world *w, const scenario *s)
{
    grid_reader *reader = NULL;
    grid_status status = grid_reader_create(&w->allocator, &reader);
    if (status != GRID_OK) return status;
    grid_reader_set_rule_files(reader, supply_table, NULL);
    status = grid_reader_parse(reader, s->text, strlen(s->text), WORLD_OUT(w, pattern), NULL);
    grid_reader_destroy(reader);
    return status;
}

static void read_states(world *w)
{
    assert_ok(parse_with_reader(w, &(scenario){.text = "x = 70, y = 2, rule = 345/2/4\n70C$A2B!"}));
}

static grid_status read_utf16(world *w, const scenario *s)
{
    file wide = {.size = 0};
    for (const char *c = s->text; *c; c++) assert_ok(append(&wide, (const char[]){*c, 0}, 2));
    return grid_pattern_read(take_one_byte, &wide, &w->allocator, WORLD_OUT(w, pattern), &w->error);
}

static grid_status from_soup(world *w, const scenario *s)
{
    grid_bitmap cells = soup(s->number);
    return grid_pattern_from_bitmap(w->pattern, -30, -30, &cells);
}

/* A soup has enough different squares that the tables of the macrocell reader and writer must grow. */
static void fill_with_soup(world *w)
{
    assert_ok(from_soup(w, &(scenario){.number = 96}));
}

static void save_soup(world *w)
{
    assert_ok(create(w, NULL));
    fill_with_soup(w);
    soup_macrocell.size = 0;
    assert_ok(grid_pattern_write(w->pattern, GRID_FORMAT_MACROCELL, append, &soup_macrocell, NULL));
    grid_pattern_destroy(w->pattern);
    w->pattern = NULL;
}

static grid_status read_soup(world *w, const scenario *s)
{
    (void)s;
    soup_macrocell.taken = 0;
    return grid_pattern_read(take_one_byte, &soup_macrocell, &w->allocator, WORLD_OUT(w, pattern), &w->error);
}

static grid_status write_as(world *w, const scenario *s)
{
    uint64_t hash = 0;
    grid_status status = grid_pattern_write(w->pattern, (grid_format)s->number, hash_bytes, &hash, &w->error);
    if (status == GRID_OK) w->result = hash;
    return status;
}

static grid_status set_text(world *w, const scenario *s)
{
    return grid_pattern_set_text(w->pattern, (grid_pattern_field)s->number, "Caf\xC3\xA9\nand a second line\n\nthird");
}

static grid_status set_rule_text(world *w, const scenario *s)
{
    return grid_pattern_set_rule_text(w->pattern, s->text, &w->error);
}

static grid_status place_and_draw(world *w, const scenario *s)
{
    (void)s;
    grid_pattern_set_generation(w->pattern, 5);
    assert_ok(grid_pattern_set_board(w->pattern, (grid_board){300, 300, GRID_EDGES_DEAD}));
    assert_ok(grid_pattern_set_position(w->pattern, 1, 2));
    grid_bitmap row = grid_bitmap_wrap(&w->result, 64, 1);
    return grid_pattern_to_bitmap(w->pattern, 0, 2, &row);
}

static grid_status from_life(world *w, const scenario *s)
{
    (void)s;
    return grid_pattern_from_life(w->pattern, w->life);
}

static grid_status create_life(world *w, const scenario *s)
{
    (void)s;
    return grid_pattern_create_life(w->pattern, &w->allocator, WORLD_OUT(w, life), &w->error);
}

static grid_status copy(world *w, const scenario *s)
{
    (void)s;
    grid_pattern *made = w->pattern;
    grid_status status = grid_pattern_copy(w->pattern, &w->allocator, &made);
    assert_int_equal(made != NULL, status == GRID_OK);
    grid_pattern_destroy(made ? w->pattern : NULL);
    if (made) w->pattern = made;
    return status;
}

static grid_status from_cells(world *w, const scenario *s)
{
    (void)s;
    return grid_pattern_from_cells(w->pattern, (grid_cell[]){{3, 9}, {-7, 2}, {4, 9}}, 3);
}

static grid_status turn(world *w, const scenario *s)
{
    (void)s;
    return grid_pattern_transform(w->pattern, GRID_TRANSFORM_TURN_RIGHT);
}

static grid_status crop(world *w, const scenario *s)
{
    (void)s;
    return grid_pattern_crop(w->pattern, (grid_rect){-20, -20, 50, 45});
}

static grid_status combine(world *w, const scenario *s)
{
    (void)s;
    grid_pattern *other = NULL;
    assert_ok(grid_pattern_parse(PLANE, strlen(PLANE), NULL, &other, NULL));
    grid_status status = grid_pattern_combine(w->pattern, other, GRID_BLIT_XOR);
    grid_pattern_destroy(other);
    return status;
}

static grid_status compare(world *w, const scenario *s)
{
    (void)s;
    bool equal = false;
    grid_status status = grid_pattern_equal(w->pattern, w->pattern, &equal);
    assert_int_equal(equal, status == GRID_OK);
    return status;
}

static grid_status find(world *w, const scenario *s)
{
    (void)s;
    return grid_pattern_find(w->pattern, w->pattern, 1, NULL, 0, &w->result);
}

#define PARSE(title, file) SCENARIO(title, parse, .text = (file), .takes_error = true)
#define READ(title, file) SCENARIO(title, parse_with_reader, .text = (file))
#define WRITE(title, format, ...) \
    SCENARIO(title, write_as, .number = (format), .pattern = FULL_RLE, .prepare = fill_with_soup, __VA_ARGS__)

TEST_MAIN(
    SCENARIO("create_a_pattern", create), PARSE("parse_rle", FULL_RLE),
    PARSE("parse_rle_below_a_title_and_prose", "Look at this:\n***\n#r 23/36\nbo$2bo$3o!"),
    PARSE("parse_rle_on_one_line", "x = 70, y = 1, rule = B3/S23 70o!"),
    PARSE("parse_rle_with_a_comment_after_its_header",
          "x = 1, y = 1 #C Caf\xC3\xA9 \xE2\x80\x94 cr\xE8me\no\n#C More\n!"),
    PARSE("parse_plaintext", "!Name: a\n!Author: b\n!Rule: B2/S\n!c\n.O !beside a row\nO\n!below the rows"),
    PARSE("parse_a_typed_grid", "!Rule: B2/S\n# a\n3 2\n\"#.#\"\n.#. !beside a row"),
    PARSE("parse_a_typed_grid_below_a_header", "x = 2, y = 2, rule = B2/S\n01\n10"),
    PARSE("parse_a_text_image", "P1\n# a\n2 2\n01 10"),
    PARSE("parse_a_checkpoint", "P4\n# libgrid checkpoint 1 generation=3 rule=B2/S\n8 20\nabcdefghijklmnopqrst"),
    SCENARIO("parse_with_choices", parse_with_choices, .text = "x = 1, y = 1, rule = B3/S23:K4*,4\no!"),
    PARSE("parse_dblife", "!a\n3.70O\n2O"),
    PARSE("parse_life_105", "#Life 1.05\n#D Name: a\n#D b\n#R 23/36\n#P 5 5\n.*\n*\n#P -1 -1\n**"),
    PARSE("parse_life_106", "#Life 1.06\n0 1\n0 0"), PARSE("parse_an_apgcode", "xq4_153/b36s23"),
    PARSE("parse_a_macrocell", "[M2]\n#R B36/S23\n#C a\n*$*$\n4 1 1 1 1"),
    PARSE("parse_a_large_macrocell", LARGE_MACROCELL),
    READ("read_rle_with_states", "x = 70, y = 2, rule = 345/2/99\nBAB$70pAx!"),
    READ("read_rle_and_drop_its_marks", "x = 3, y = 1, rule = LifeHistory\nABC!"),
    READ("read_rle_that_needs_its_marks", "x = 3, y = 1, rule = LifeHistory\nABF!"),
    READ("read_a_named_rule", "x = 2, y = 1, rule = Fade\nAB!"),
    READ("read_a_rule_within_the_file", "x = 2, y = 1, rule = Fade\nAB!\n@RULE Fade\n" TABLE),
    READ("read_a_small_macrocell_with_states", "[M2]\n#R /2/4\n1 1 2 3 0"),
    READ("read_a_tree_with_states",
         "[M2]\n#R /2/4\n1 1 2 3 0\n2 1 0 0 0\n3 2 0 0 0\n4 3 0 0 0\n5 4 0 0 0\n6 5 0 0 0\n7 6 0 0 6"),
    READ("read_an_mcell_file", "#MCell 4.20\n#GAME Generations\n#RULE /2/4\n#BOARD 9x9\n#D Words\n#L AB$C"),
    SCENARIO("write_a_macrocell_with_states", write_as, .number = GRID_FORMAT_MACROCELL, .prepare = read_states,
             .takes_error = true),
    SCENARIO("read_utf16", read_utf16, .text = FULL_RLE, .takes_error = true),
    SCENARIO("read_a_macrocell_of_many_nodes", read_soup, .prepare = save_soup, .takes_error = true),
    WRITE("write_rle", GRID_FORMAT_RLE, .never_allocates = true),
    WRITE("write_plaintext", GRID_FORMAT_PLAINTEXT, .never_allocates = true),
    WRITE("write_life_106", GRID_FORMAT_LIFE_106, .never_allocates = true),
    WRITE("write_a_macrocell", GRID_FORMAT_MACROCELL, .takes_error = true),
    SCENARIO("set_the_name", set_text, .number = GRID_PATTERN_NAME, .pattern = FULL_RLE),
    SCENARIO("set_the_author", set_text, .number = GRID_PATTERN_AUTHOR, .pattern = PLANE),
    SCENARIO("set_the_comments", set_text, .number = GRID_PATTERN_COMMENTS, .pattern = FULL_RLE),
    SCENARIO("set_the_rule_and_board", set_rule_text, .text = "B2/S:P200", .pattern = FULL_RLE, .takes_error = true),
    SCENARIO("place_and_draw", place_and_draw, .pattern = FULL_RLE, .never_allocates = true),
    SCENARIO("copy_a_pattern", copy, .pattern = FULL_RLE), SCENARIO("turn_a_pattern", turn, .pattern = FULL_RLE),
    SCENARIO("crop_a_pattern", crop, .pattern = FULL_RLE), SCENARIO("combine_a_pattern", combine, .pattern = FULL_RLE),
    SCENARIO("compare_a_pattern", compare, .pattern = FULL_RLE),
    SCENARIO("search_a_pattern", find, .pattern = FULL_RLE), SCENARIO("take_a_list", from_cells, .pattern = FULL_RLE),
    SCENARIO("take_a_bitmap", from_soup, .number = 70, .pattern = FULL_RLE),
    SCENARIO("take_a_bounded_board", from_life, .pattern = FULL_RLE, .board = WALLED, .soup = 70),
    SCENARIO("take_a_plane", from_life, .pattern = FULL_RLE, .board = PLANE, .soup = 70),
    SCENARIO("create_its_torus", create_life, .pattern = FULL_RLE, .takes_error = true),
    /* Enough tiles that the allocator is first asked for them all. */
    SCENARIO("create_its_plane", create_life, .pattern = "#CXRLE Pos=0,30\nx = 62000, y = 1, rule = B/S2\n62000o!",
             .takes_error = true))
