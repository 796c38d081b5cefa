/* The input nearest zero at which an operation overflows, or rounds. */
#include "formula/search.h"

typedef struct {
    search_goal goal;
    er_formula_event_kind least;
} event_goal;

static bool has_event(search_goal *goal, const java_value *inputs)
{
    er_formula_event_kind event;
    er_formula_run(&event, goal->values, goal->formula, inputs, 0, goal->formula->count,
                   ((event_goal *)goal)->least);
    return event != ER_EVENT_NONE;
}

static bool has_no_event(search_goal *goal, uint32_t *suspects, const rank_range *box)
{
    const formula_node *nodes = goal->formula->nodes;
    const node_bounds *bounds = goal->algebra.bounds;
    for (size_t i = 0; i < goal->formula->count; i++) {
        const formula_node *node = &nodes[i];
        er_algebra_expand(&goal->algebra, i, box);
        if (bounds[i].risk < ((event_goal *)goal)->least || !may_run(bounds, node))
            continue;
        /* No cut of the dividend takes a zero out of the divisor. */
        bool by_zero = is_division(node->op) && may_be_zero(node->type, &bounds[node->b]);
        *suspects = (by_zero ? nodes[node->b].depends : node->depends) | nodes[node->guard].depends;
        return false;
    }
    return true;
}

static er_status find(er_formula_finding *finding, const er_formula *formula, er_formula_event_kind least,
                      uint64_t work)
{
    event_goal goal = {{formula, .holds = has_event, .excluded = has_no_event}, least};
    return er_formula_search(finding, &goal.goal, work);
}

er_status er_formula_find_overflow(er_formula_finding *finding, const er_formula *formula, uint64_t work)
{
    return find(finding, formula, ER_EVENT_WRAP, work);
}

er_status er_formula_find_event(er_formula_finding *finding, const er_formula *formula, uint64_t work)
{
    return find(finding, formula, ER_EVENT_ROUNDING, work);
}
