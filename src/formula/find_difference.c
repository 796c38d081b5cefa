/* The input nearest zero at which two formulas differ. They are joined into one line of operations, so that
 * what they have in common is one node. */
#include <stdlib.h>

#include "formula/search.h"

typedef struct {
    search_goal goal;
    size_t starts[3];   /* of each side's nodes, and their end */
    int32_t results[2]; /* of each side */
} difference_goal;

static bool equal_numbers(er_formula_type a_type, java_value a, er_formula_type b_type, java_value b)
{
    if (is_floating(a_type) && is_floating(b_type))
        return a.real == b.real || (isnan(a.real) && isnan(b.real));
    if (is_floating(a_type) || is_floating(b_type))
        return is_floating(a_type) ? real_is_integer(a.real, b.integer) : real_is_integer(b.real, a.integer);
    return a.integer == b.integer;
}

static bool differ(search_goal *goal, const java_value *inputs)
{
    const difference_goal *pair = (difference_goal *)goal;
    bool thrown[2] = {false, false};
    /* The second side needs the first one's nodes, even those after an exception. */
    for (size_t side = 0; side < 2; side++)
        for (size_t next = pair->starts[side], end = pair->starts[side + 1]; next < end; next++) {
            er_formula_event_kind event;
            next = er_formula_run(&event, goal->values, goal->formula, inputs, next, end, ER_EVENT_EXCEPTION);
            thrown[side] |= event != ER_EVENT_NONE;
        }
    if (thrown[0] || thrown[1])
        return thrown[0] != thrown[1];
    const formula_node *nodes = goal->formula->nodes;
    int32_t a = pair->results[0], b = pair->results[1];
    return !equal_numbers(nodes[a].type, goal->values[a], nodes[b].type, goal->values[b]);
}

static bool may_throw(const search_goal *goal, size_t index)
{
    return goal->algebra.bounds[index].risk == ER_EVENT_EXCEPTION &&
           may_run(goal->algebra.bounds, &goal->formula->nodes[index]);
}

static bool always_throws(const difference_goal *pair, size_t side)
{
    const node_bounds *bounds = pair->goal.algebra.bounds;
    for (size_t i = pair->starts[side]; i < pair->starts[side + 1]; i++) {
        const formula_node *node = &pair->goal.formula->nodes[i];
        if (can_throw(node) && bounds[node->guard].low.integer &&
            er_algebra_small_constant(&pair->goal.algebra, node->b) == 0)
            return true;
    }
    return false;
}

/* Whether this side has a division that throws whenever `division` does. */
static bool is_mirrored(difference_goal *pair, const formula_node *division, size_t side)
{
    formula_algebra *algebra = &pair->goal.algebra;
    for (size_t i = pair->starts[side]; i < pair->starts[side + 1]; i++, algebra->work++) {
        const formula_node *node = &pair->goal.formula->nodes[i];
        if (can_throw(node) && er_algebra_same(algebra, node->b, division->b) &&
            (algebra->bounds[node->guard].low.integer ||
             er_algebra_same(algebra, node->guard, division->guard)))
            return true;
    }
    return false;
}

static bool agree(search_goal *goal, uint32_t *suspects, const rank_range *box)
{
    difference_goal *pair = (difference_goal *)goal;
    const formula_node *nodes = goal->formula->nodes;
    size_t count = goal->formula->count;
    for (size_t i = 0; i < count; i++)
        er_algebra_expand(&goal->algebra, i, box);
    if (always_throws(pair, 0) && always_throws(pair, 1))
        return true;

    for (size_t i = 0; i < count; i++)
        if (may_throw(goal, i) && !is_mirrored(pair, &nodes[i], i < pair->starts[1])) {
            *suspects = nodes[nodes[i].b].depends | nodes[nodes[i].guard].depends;
            return false;
        }
    int32_t a = pair->results[0], b = pair->results[1];
    *suspects = nodes[a].depends | nodes[b].depends;
    for (size_t i = 0; i < count; i++)
        if (may_throw(goal, i))
            *suspects = nodes[nodes[i].b].depends | nodes[nodes[i].guard].depends;
    const node_bounds *left = &goal->algebra.bounds[a], *right = &goal->algebra.bounds[b];
    if (is_single(nodes[a].type, left) && is_single(nodes[b].type, right))
        return equal_numbers(nodes[a].type, left->low, nodes[b].type, right->low);
    return er_algebra_same(&goal->algebra, a, b);
}

/* Appends a formula's nodes. Only a division is repeated from the other side, for its exception. */
static er_status join(int32_t *result, er_formula *joined, const er_formula *formula)
{
    int32_t *places = calloc(formula->count, sizeof *places);
    er_status status = places ? ER_OK : ER_OUT_OF_MEMORY();
    size_t start = joined->count;
    for (size_t i = 0; status == ER_OK && i < formula->count; i++) {
        formula_node node = formula->nodes[i];
        node.a = places[node.a];
        node.b = places[node.b];
        node.c = places[node.c];
        node.guard = can_throw(&node) ? places[node.guard] : ALWAYS;
        status = er_formula_append(&places[i], joined, node, can_throw(&node) ? start : 0);
    }
    if (status == ER_OK)
        *result = places[formula->result];
    free(places);
    return status;
}

static er_status compare(er_formula_finding *finding, difference_goal *pair, er_formula *joined,
                         const er_formula *const sides[2], uint64_t work)
{
    for (size_t side = 0; side < 2; side++) {
        ER_TRY(join(&pair->results[side], joined, sides[side]));
        pair->starts[side + 1] = joined->count;
    }
    return er_formula_search(finding, &pair->goal, work);
}

static bool same_variables(const er_formula *a, const er_formula *b)
{
    bool same = a->variable_count == b->variable_count && a->int_bits == b->int_bits;
    for (size_t i = 0; same && i < a->variable_count; i++) {
        const formula_variable *p = &a->variables[i], *q = &b->variables[i];
        same = strcmp(p->name, q->name) == 0 && p->type == q->type && p->low.integer == q->low.integer &&
               p->high.integer == q->high.integer;
    }
    return same;
}

er_status er_formula_find_difference(er_formula_finding *finding, const er_formula *formula,
                                     const er_formula *other, uint64_t work)
{
    er_formula_type type = er_formula_result_type(formula), other_type = er_formula_result_type(other);
    if (!same_variables(formula, other))
        return ER_FAIL(ER_INVALID, "the two formulas must have the same variables and the same width of int");
    if ((type == ER_TYPE_BOOLEAN) != (other_type == ER_TYPE_BOOLEAN))
        return ER_FAIL(ER_INVALID, "the formulas give %s and %s, which cannot be compared",
                       er_formula_type_name(type), er_formula_type_name(other_type));

    er_formula joined = {.int_bits = formula->int_bits, .variable_count = formula->variable_count};
    memcpy(joined.variables, formula->variables, sizeof joined.variables);
    difference_goal pair = {.goal = {&joined, .holds = differ, .excluded = agree}};
    er_status status = compare(finding, &pair, &joined, (const er_formula *[]){formula, other}, work);
    free(joined.nodes);
    return status;
}
