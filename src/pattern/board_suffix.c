/* Reading the suffix that names a board after a rule, such as `:T64,48` or `:K40*+1,20`. */
#include "core/error.h"
#include "pattern/reader.h"
#include "pattern/scan.h"

#include <string.h>

/* A width or a height, with the marks that may follow it. */
typedef struct side {
    int32_t size, shift;
    const char *twist_at, *shift_at; /* NULL if it has none */
} side;

typedef struct suffix {
    const char *text, *at; /* the whole rule, and how far it has been read */
    int letter;
    side sides[2];
    grid_error *error;
} suffix;

static grid_status fail_at(const suffix *s, const char *at, grid_status status, const char *cause)
{
    return grid_fail(s->error, status, 1, grid_skip_spaces(at) - s->text + 1, "%s", cause);
}

static grid_status take_count(suffix *s, int32_t *count)
{
    uint64_t number = 0;
    grid_status status = grid_take_number(&s->at, INT32_MAX, &number);
    *count = (int32_t)number;
    if (status == GRID_OK) return GRID_OK;
    return fail_at(s, s->at, status,
                   status == GRID_ERR_LIMIT ? "a board's side can be at most 2147483647"
                                            : "expected a board's size, as in :T64,48");
}

static grid_status take_side(suffix *s, side *taken)
{
    grid_status status = take_count(s, &taken->size);
    const char *at = s->at;
    if (status == GRID_OK && grid_take_word(&s->at, "*")) taken->twist_at = at;
    at = s->at;
    bool backward = grid_take_word(&s->at, "-");
    if (status != GRID_OK || (!backward && !grid_take_word(&s->at, "+"))) return status;
    taken->shift_at = at;
    status = take_count(s, &taken->shift);
    if (taken->size) taken->shift %= taken->size;
    if (backward) taken->shift = -taken->shift;
    return status;
}

static grid_status take_sides(suffix *s)
{
    grid_status status = take_side(s, &s->sides[0]);
    s->sides[1].size = s->sides[0].size;
    if (status == GRID_OK && grid_take_word(&s->at, ",")) status = take_side(s, &s->sides[1]);
    if (status != GRID_OK || grid_is_blank(s->at)) return status;
    return fail_at(s, s->at, GRID_ERR_SYNTAX, "expected a board's size, as in :T64,48");
}

static grid_status check_marks(const suffix *s, const side *own, const side *other)
{
    if (own->twist_at && s->letter != 'k')
        return fail_at(s, own->twist_at, GRID_ERR_SYNTAX, "only a Klein bottle takes a '*'");
    if (own->twist_at && other->twist_at)
        return fail_at(s, own->twist_at, GRID_ERR_SYNTAX, "a Klein bottle has one twist; for two, use :C");
    if (!own->shift_at) return GRID_OK;
    if (s->letter != 't' && !own->twist_at)
        return fail_at(s, own->shift_at, GRID_ERR_SYNTAX,
                       "only a torus, or a Klein bottle's twisted edges, can be shifted");
    if (own->shift && (!own->size || !other->size))
        return fail_at(s, own->shift_at, GRID_ERR_SYNTAX, "an endless tube cannot be shifted");
    if (own->shift && other->shift)
        return fail_at(s, own->shift_at, GRID_ERR_SYNTAX, "only one pair of edges can be shifted");
    return GRID_OK;
}

static grid_status check_sides(const suffix *s, const char *start)
{
    const side *across = &s->sides[0], *down = &s->sides[1];
    if (!strchr("tp", s->letter) && (!across->size || !down->size))
        return fail_at(s, start, GRID_ERR_SYNTAX, "only :T and :P can have an endless side, which is written 0");
    if (s->letter == 's' && across->size != down->size)
        return fail_at(s, start, GRID_ERR_SYNTAX, "a sphere's sides must be equal, as in :S64");
    grid_status status = check_marks(s, down, across);
    return status == GRID_OK ? check_marks(s, across, down) : status;
}

static grid_surface surface_of(const suffix *s)
{
    int endless_sides = !s->sides[0].size + !s->sides[1].size;
    switch (endless_sides == 2 ? 0 : s->letter) {
    case 'k': return GRID_SURFACE_KLEIN_BOTTLE;
    case 'c': return GRID_SURFACE_CROSS;
    case 's': return GRID_SURFACE_SPHERE;
    case 'p': return endless_sides ? GRID_SURFACE_STRIP : GRID_SURFACE_RECTANGLE;
    case 't':
        if (endless_sides) return GRID_SURFACE_TUBE;
        return s->sides[0].shift || s->sides[1].shift ? GRID_SURFACE_SHIFTED_TORUS : GRID_SURFACE_TORUS;
    default: return GRID_SURFACE_PLANE;
    }
}

/* As in Golly, a Klein bottle is twisted at its sides unless it says otherwise. Any shift there is a shift of 1, and
   only along an even number of cells. */
static grid_topology topology_of(const suffix *s)
{
    grid_topology topology = {surface_of(s), s->sides[0].size, s->sides[1].size, false, 0};
    topology.marks_sides = s->letter == 'k' ? !s->sides[0].twist_at : s->sides[1].shift != 0;
    const side *marked = &s->sides[topology.marks_sides];
    topology.shift = s->letter == 'k' ? marked->shift && marked->size % 2 == 0 : marked->shift;
    return topology;
}

static const char *name_of_other_board(grid_surface surface)
{
    switch (surface) {
    case GRID_SURFACE_KLEIN_BOTTLE: return "a Klein bottle";
    case GRID_SURFACE_CROSS: return "a cross-surface";
    case GRID_SURFACE_SPHERE: return "a sphere";
    case GRID_SURFACE_SHIFTED_TORUS: return "a board with shifted edges";
    default: return "an infinite tube or strip (a board with a side of 0)";
    }
}

grid_status grid_parse_board(const char *text, const char *colon, bool any_board, grid_topology *topology,
                             grid_error *error)
{
    const char *start = grid_skip_spaces(colon + 1);
    suffix s = {.text = text, .at = start + 1, .letter = grid_to_lower(*start), .error = error};
    if (!s.letter || !strchr("tpkcs", s.letter))
        return fail_at(
            &s, start, GRID_ERR_SYNTAX,
            any_board
                ? "expected T (torus), P (dead edges), K (Klein bottle), C (cross-surface) or S (sphere) after ':'"
                : "expected T (torus) or P (dead edges) after ':'");
    grid_status status = take_sides(&s);
    if (status == GRID_OK) status = check_sides(&s, start);
    if (status != GRID_OK) return status;
    *topology = topology_of(&s);
    if (any_board || grid_topology_is_plain(*topology)) return GRID_OK;
    return grid_fail(error, GRID_ERR_UNSUPPORTED, 1, start - text + 1,
                     "%s is not supported here: it needs a grid_reader", name_of_other_board(topology->surface));
}
