/* What a formula's operations can give, in Java's arithmetic, over a box of inputs. */
#ifndef ER_FORMULA_BOUNDS_H
#define ER_FORMULA_BOUNDS_H

#include "formula/formula.h"

/* One side of a box: the ranks of a variable's least and greatest value. */
typedef struct {
    wide low, high;
} rank_range;

typedef struct {
    java_value low, high; /* as numbers: the sign of a zero is not followed */
    int32_t grain;        /* every value is a multiple of 2^grain */
    bool wild;            /* it may be NaN or infinite, and the above say nothing */
    /* The last kind of event that cannot be ruled out, with ER_EVENT_WRAP standing for every overflow but an
     * exception. This takes no account of the guard. */
    er_formula_event_kind risk;
} node_bounds;

/* Fills bounds[index] from those before it. */
void er_formula_bound(node_bounds *bounds, const er_formula *formula, size_t index, const rank_range *box);

static inline bool is_single(er_formula_type type, const node_bounds *bounds)
{
    return !bounds->wild && !value_less(type, bounds->low, bounds->high);
}

/* Zero has all bits clear in every type. */
static inline bool may_be_zero(er_formula_type type, const node_bounds *bounds)
{
    return bounds->wild || !(value_less(type, integer_value(0), bounds->low) ||
                             value_less(type, bounds->high, integer_value(0)));
}

/* For a floating type. The power is then its grain. */
static inline bool is_power_of_two(const node_bounds *bounds)
{
    return is_single(ER_TYPE_DOUBLE, bounds) && bounds->low.real == ldexp(1, bounds->grain);
}

static inline bool may_run(const node_bounds *bounds, const formula_node *node)
{
    return bounds[node->guard].high.integer != 0;
}

#endif
