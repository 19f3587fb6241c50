/* Changing a board's rule, which may take another engine. */
#include "core/error.h"
#include "life/life.h"

grid_status grid_life_check_rule(grid_topology topology, const grid_rule *rule, grid_error *error)
{
    if (rule->reach > 1 && !grid_topology_is_plain(topology))
        return grid_fail(error, GRID_ERR_UNSUPPORTED, 0, 0,
                         "a rule with a range above 1 runs only on the plane, a torus or a rectangle");
    if (grid_topology_is_bounded(topology) || !grid_rule_has_b0(rule) || (rule->from_reader && rule->states == 2))
        return GRID_OK;
    return grid_fail(
        error, GRID_ERR_UNSUPPORTED, 0, 0,
        "%.100s has B0, which would fill the unbounded plane: it needs a bounded board, such as a 256x256 torus",
        grid_rule_text(rule));
}

grid_status grid_check_state(int state, const grid_rule *rule, grid_error *error)
{
    if (state < rule->states) return GRID_OK;
    return grid_fail(error, GRID_ERR_ARGUMENT, 0, 0, "a cell has state %d, but the states of %.100s end at %d", state,
                     grid_rule_text(rule), rule->states - 1);
}

grid_status grid_life_check_states(const grid_life *life, const grid_rule *rule, grid_error *error)
{
    if (rule->states >= life->rule.states) return GRID_OK;
    int highest = 0;
    grid_status status = life->engine->ops->highest_state(life->engine, &highest);
    return status == GRID_OK ? grid_check_state(highest, rule, error) : grid_fail_plainly(error, status);
}

/* Gives the board an engine that serves `rule`, unless it has one. A tree stays a tree where it can. */
static grid_status prepare_engine(grid_life *life, const grid_rule *rule)
{
    grid_engine *engine = life->engine;
    if (!grid_runs_by_blocks(engine->topology, &life->rule) && !grid_runs_by_blocks(engine->topology, rule)) {
        if (engine->ops->forget_rule) engine->ops->forget_rule(engine);
        return GRID_OK;
    }
    bool stays_tree = grid_life_is_tree(life) && grid_rule_suits_hashlife(rule);
    grid_status status = grid_life_make_engine(
        life, stays_tree ? engine->ops->create : grid_life_direct_engine(life, rule), rule, &engine);
    return status == GRID_OK ? grid_life_adopt(life, engine) : status;
}

grid_status grid_life_set_rule(grid_life *life, const grid_rule *rule, grid_error *error)
{
    rule = grid_rule_or_life(rule);
    if (rule == &life->rule) return GRID_OK;
    grid_status status = grid_life_check_rule(life->engine->topology, rule, error);
    if (status == GRID_OK && grid_life_is_tree(life) && !life->advance) status = grid_check_hashlife(life, rule, error);
    if (status == GRID_OK) status = grid_life_check_states(life, rule, error);
    if (status != GRID_OK) return status;

    grid_rule copy;
    status = grid_rule_copy(rule, &life->allocator, &copy);
    if (status == GRID_OK) status = prepare_engine(life, &copy);
    grid_rule_release(status == GRID_OK ? &life->rule : &copy);
    if (status != GRID_OK) return grid_fail_plainly(error, status);
    life->rule = copy; /* the copy moves here */
    life->ledger = (grid_ledger){0};
    return GRID_OK;
}

grid_status grid_check_hashlife(const grid_life *life, const grid_rule *rule, grid_error *error)
{
    if (!grid_topology_is_plane(life->engine->topology))
        return grid_fail(error, GRID_ERR_UNSUPPORTED, 0, 0, "HashLife runs only on the unbounded plane");
    if (!grid_rule_suits_hashlife(rule))
        return grid_fail(error, GRID_ERR_UNSUPPORTED, 0, 0, "HashLife cannot run a rule with a range above 1");
    return GRID_OK;
}
