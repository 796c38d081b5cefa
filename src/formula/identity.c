/* Sums and products that may wrap are still polynomials modulo 2^width, and so are floating ones that stay
 * integers and cannot round. Any other operation becomes an unknown, shared by all like operations on equal
 * operands. Divisions and remainders by constants are all brought to one kind of unknown, floor(p / k). */
#include "formula/identity.h"

#include <stdlib.h>

#include "formula/polynomial.h"

/* The value is the polynomial wrapped to `bits` bits. With WIDE_BITS it is the polynomial itself. */
typedef struct {
    polynomial sum;
    int32_t bits;
} form;

typedef enum { UNKNOWN_NODE, UNKNOWN_WRAP, UNKNOWN_QUOTIENT } unknown_kind;

typedef struct {
    unknown_kind kind;
    wide parameter;     /* the node's index, the width, or the divisor */
    polynomial operand; /* of a wrap or a quotient */
    uint64_t prime;
} unknown;

/* A node wraps at most two operands, and adds a quotient and itself. */
enum { UNKNOWNS_PER_NODE = 4 };

struct formula_algebra {
    const er_formula *formula;
    const node_bounds *bounds;
    form *forms;
    unknown *unknowns;
    size_t unknown_count;
    uint64_t work;
};

er_status er_formula_algebra_new(formula_algebra **algebra, const er_formula *formula)
{
    formula_algebra *made = calloc(1, sizeof *made);
    if (made) {
        made->formula = formula;
        made->forms = calloc(formula->count, sizeof *made->forms);
        made->unknowns = calloc(formula->count, UNKNOWNS_PER_NODE * sizeof *made->unknowns);
    }
    if (!made || !made->forms || !made->unknowns) {
        er_formula_algebra_free(made);
        return ER_OUT_OF_MEMORY();
    }
    *algebra = made;
    return ER_OK;
}

void er_formula_algebra_free(formula_algebra *algebra)
{
    if (!algebra)
        return;
    free(algebra->forms);
    free(algebra->unknowns);
    free(algebra);
}

/* ---- What the bounds say */

/* The range of a node that takes only integers, of no more than 127 bits if it is floating. */
static bool integer_range(rank_range *range, const formula_algebra *algebra, int32_t node)
{
    const node_bounds *bounds = &algebra->bounds[node];
    *range = (rank_range){bounds->low.integer, bounds->high.integer};
    if (!is_floating(algebra->formula->nodes[node].type))
        return true;
    if (bounds->wild || bounds->grain < 0 || fmax(-bounds->low.real, bounds->high.real) >= 0x1p126)
        return false;
    *range = (rank_range){(wide)bounds->low.real, (wide)bounds->high.real};
    return true;
}

static bool fits(const formula_algebra *algebra, int32_t node, int32_t bits)
{
    rank_range range;
    return integer_range(&range, algebra, node) && range.low >= wide_min(bits) &&
           range.high <= wide_max(bits);
}

/* The node's value if that is one integer from 0 to 2^62, and otherwise -1. */
static int64_t small_constant(const formula_algebra *algebra, int32_t node)
{
    rank_range range;
    bool known = integer_range(&range, algebra, node) && range.low == range.high;
    return known && range.low >= 0 && range.low <= INT64_C(1) << 62 ? (int64_t)range.low : -1;
}

bool er_formula_algebra_same(const formula_algebra *algebra, int32_t a, int32_t b)
{
    const form *left = &algebra->forms[a], *right = &algebra->forms[b];
    int32_t bits = ER_MIN(left->bits, right->bits);
    return a == b || (er_polynomial_congruent(&left->sum, &right->sum, bits) &&
                      (bits == WIDE_BITS || (fits(algebra, a, bits) && fits(algebra, b, bits))));
}

/* ---- Unknowns */

static bool commutes(formula_op op)
{
    return op == OP_ADD || op == OP_MULTIPLY || op == OP_EQUAL || (op >= OP_AND && op <= OP_MAX);
}

static bool same_operation(const formula_algebra *algebra, const formula_node *p, const formula_node *q)
{
    if (p->op != q->op || p->type != q->type || p->constant.integer != q->constant.integer ||
        !er_formula_algebra_same(algebra, p->c, q->c))
        return false;
    /* The one place where the sign of a zero changes a number. */
    if (p->op == OP_DIVIDE && is_floating(p->type) && p->b != q->b &&
        may_be_zero(p->type, &algebra->bounds[p->b]))
        return false;
    return (er_formula_algebra_same(algebra, p->a, q->a) && er_formula_algebra_same(algebra, p->b, q->b)) ||
           (commutes(p->op) && er_formula_algebra_same(algebra, p->a, q->b) &&
            er_formula_algebra_same(algebra, p->b, q->a));
}

static uint64_t next_prime(uint64_t after)
{
    uint64_t candidate = after + 1;
    for (uint64_t divisor = 2; divisor * divisor <= candidate; divisor++)
        if (candidate % divisor == 0) {
            candidate++;
            divisor = 1;
        }
    return candidate;
}

/* Replaces *sum, the operand of a wrap or a quotient, by the unknown. */
static void name_unknown(polynomial *sum, formula_algebra *algebra, unknown_kind kind, wide parameter)
{
    const formula_node *nodes = algebra->formula->nodes;
    unknown *known = algebra->unknowns, *end = known + algebra->unknown_count;
    for (; known < end; known++, algebra->work++)
        if (known->kind == kind &&
            (kind == UNKNOWN_NODE
                 ? same_operation(algebra, &nodes[known->parameter], &nodes[parameter])
                 : known->parameter == parameter &&
                       er_polynomial_congruent(&known->operand, sum,
                                               kind == UNKNOWN_WRAP ? (int32_t)parameter : WIDE_BITS)))
            break;
    if (known == end) {
        uint64_t prime =
            known->prime ? known->prime : next_prime(algebra->unknown_count ? known[-1].prime : 1);
        *known = (unknown){kind, parameter, *sum, prime};
        algebra->unknown_count++;
    }
    er_polynomial_set(sum, 1, known->prime);
}

/* A polynomial congruent to the node's value modulo 2^bits. */
static polynomial operand(formula_algebra *algebra, int32_t node, int32_t bits)
{
    form value = algebra->forms[node];
    if (value.bits < bits)
        name_unknown(&value.sum, algebra, UNKNOWN_WRAP, value.bits);
    return value.sum;
}

/* ---- Division by constants */

/* Replaces p by floor(p / k), using floor((floor(q / j) + c) / k) = floor((q + cj) / jk). */
static void floor_quotient(polynomial *p, formula_algebra *algebra, int64_t k)
{
    uwide c = er_polynomial_coefficient(p, 1);
    for (size_t i = 0; i < algebra->unknown_count && p->count == 1 + (c != 0); i++) {
        const unknown *inner = &algebra->unknowns[i];
        if (inner->kind != UNKNOWN_QUOTIENT || er_polynomial_coefficient(p, inner->prime) != 1 ||
            inner->parameter * k > INT64_MAX || wide_magnitude((wide)c) > INT32_MAX)
            continue;
        polynomial q = inner->operand;
        if (er_polynomial_add_term(&q, c * (uwide)inner->parameter, 1)) {
            *p = q;
            k *= (int64_t)inner->parameter;
        }
        break;
    }
    if (k > 1)
        name_unknown(p, algebra, UNKNOWN_QUOTIENT, k);
}

typedef enum { DOWN, TOWARD_ZERO, UP } direction;

/* The quotient or the remainder of a node by k. The node must be far from overflowing 128 bits. */
static bool divide(form *result, formula_algebra *algebra, int32_t dividend, int64_t k, direction rounding,
                   bool wants_remainder)
{
    rank_range range;
    if (k <= 0 || !integer_range(&range, algebra, dividend) || !fits(algebra, dividend, 100) ||
        (rounding == TOWARD_ZERO && range.low < 0 && range.high > 0))
        return false;
    polynomial whole = operand(algebra, dividend, WIDE_BITS), quotient = whole;
    if ((rounding == UP || (rounding == TOWARD_ZERO && range.low < 0)) &&
        !er_polynomial_add_term(&quotient, (uwide)k - 1, 1))
        return false;
    floor_quotient(&quotient, algebra, k);
    result->sum = wants_remainder ? whole : quotient;
    return !wants_remainder || er_polynomial_add(&result->sum, &quotient, -(uwide)k, 1);
}

/* An integer rounded from a floating quotient or product that scales an integer down without rounding. */
static bool round_scaled(form *result, formula_algebra *algebra, int32_t scaled, direction rounding)
{
    const formula_node *node = &algebra->formula->nodes[scaled];
    const node_bounds *factor = &algebra->bounds[node->b];
    if (node->op == OP_CAST && node->from == ER_TYPE_FLOAT && is_floating(node->type))
        return round_scaled(result, algebra, node->a, rounding);
    if ((node->op != OP_DIVIDE && node->op != OP_MULTIPLY) || algebra->bounds[scaled].risk != ER_EVENT_NONE ||
        !is_single(node->type, factor) || factor->low.real != ldexp(1, factor->grain))
        return false;
    int32_t places = node->op == OP_DIVIDE ? factor->grain : -factor->grain;
    return places >= 0 && places <= 62 &&
           divide(result, algebra, node->a, INT64_C(1) << places, rounding, false);
}

/* For an integer result that cannot overflow. */
static bool expand_division(form *result, formula_algebra *algebra, const formula_node *node)
{
    int64_t k = small_constant(algebra, node->b);
    switch (node->op) {
    case OP_DIVIDE:
    case OP_REMAINDER:
        return divide(result, algebra, node->a, k, TOWARD_ZERO, node->op == OP_REMAINDER);
    case OP_FLOOR_DIV:
    case OP_FLOOR_MOD:
        return divide(result, algebra, node->a, k, DOWN, node->op == OP_FLOOR_MOD);
    case OP_SHIFT_RIGHT:
    case OP_SHIFT_UNSIGNED:
        return k >= 0 && k <= 62 && divide(result, algebra, node->a, INT64_C(1) << k, DOWN, false);
    case OP_AND:
        /* A mask keeps the low bits, or clears them. */
        if (k >= 0 && (k & (k + 1)) == 0)
            return divide(result, algebra, node->a, k + 1, DOWN, true);
        const node_bounds *mask = &algebra->bounds[node->b];
        uwide step = -(uwide)mask->low.integer;
        form quotient;
        return is_single(node->type, mask) && step <= INT64_MAX && (step & (step - 1)) == 0 &&
               divide(&quotient, algebra, node->a, (int64_t)step, DOWN, false) &&
               er_polynomial_add(&result->sum, &quotient.sum, step, 1);
    case OP_CAST:
    case OP_FLOOR_CAST:
        return is_floating(node->from) && !is_floating(node->type) &&
               round_scaled(result, algebra, node->a, TOWARD_ZERO);
    case OP_FLOOR:
    case OP_CEIL:
        return round_scaled(result, algebra, node->a, node->op == OP_FLOOR ? DOWN : UP);
    default:
        return false;
    }
}

/* ---- Sums and products */

/* A result as the factors of its operands, or as their product. */
typedef struct {
    uwide a, b, product;
} combination;

static bool combine_as(combination *factors, const formula_algebra *algebra, const formula_node *node)
{
    const node_bounds *a = &algebra->bounds[node->a];
    int64_t count = small_constant(algebra, node->b);
    bool negative = value_less(node->from, a->low, integer_value(0));
    *factors = (combination){.a = 1};
    switch (node->op) {
    case OP_CAST:
    case OP_FLOOR_CAST:
    case OP_FLOOR:
    case OP_CEIL:
    case OP_ROUND:
        return true;
    case OP_NEGATE:
    case OP_ABS:
        factors->a = node->op == OP_NEGATE || negative ? ~(uwide)0 : 1;
        return node->op == OP_NEGATE || !negative || !value_less(node->from, integer_value(0), a->high);
    case OP_ADD:
    case OP_SUBTRACT:
        factors->b = node->op == OP_ADD ? 1 : ~(uwide)0;
        return true;
    case OP_MULTIPLY:
        *factors = (combination){.product = 1};
        return true;
    case OP_SHIFT_LEFT:
        factors->a <<= count & (WIDE_BITS - 1);
        return count >= 0 && count < node->bits;
    case OP_XOR:
        /* Not, as true - a. */
        *factors = (combination){~(uwide)0, .b = 1};
        return node->type == ER_TYPE_BOOLEAN && count == 1;
    default:
        return false;
    }
}

/* Whether operand() leaves this form a mere congruence. */
static bool stays_wrapped(const form *value, int32_t width)
{
    return value->bits >= width && value->bits < WIDE_BITS;
}

static bool expand_ring(form *result, formula_algebra *algebra, const formula_node *node, bool eventless)
{
    combination factors;
    bool floating = is_floating(node->type) || is_floating(node->from);
    if ((floating && !eventless) || !fits(algebra, node->a, WIDE_BITS) ||
        !fits(algebra, node->b, WIDE_BITS) || !combine_as(&factors, algebra, node))
        return false;
    int32_t width = floating || node->type == ER_TYPE_BOOLEAN ? WIDE_BITS : node->bits;
    polynomial a = operand(algebra, node->a, width), b = operand(algebra, node->b, width);
    bool wrapped = !eventless || stays_wrapped(&algebra->forms[node->a], width) ||
                   stays_wrapped(&algebra->forms[node->b], width);
    result->bits = wrapped ? width : WIDE_BITS;
    algebra->work += (uint64_t)(a.count * b.count);
    return factors.product ? er_polynomial_add_product(&result->sum, &a, &b)
                           : er_polynomial_add(&result->sum, &a, factors.a, 1) &&
                                 er_polynomial_add(&result->sum, &b, factors.b, 1);
}

/* ---- Nodes */

/* The operand that the result equals all over the box, or -1. */
static int32_t passed_operand(const formula_algebra *algebra, const formula_node *node, bool eventless)
{
    const node_bounds *a = &algebra->bounds[node->a], *b = &algebra->bounds[node->b];
    if (node->op == OP_SELECT)
        return a->low.integer || er_formula_algebra_same(algebra, node->b, node->c) ? node->b
               : a->high.integer                                                    ? -1
                                                                                    : node->c;
    if (node->op == OP_CAST && ((node->from == ER_TYPE_FLOAT && node->type == ER_TYPE_DOUBLE) ||
                                (eventless && (is_floating(node->type) || !is_floating(node->from)))))
        return node->a;
    if ((node->op != OP_MIN && node->op != OP_MAX) || !eventless)
        return -1;
    if (!value_less(node->type, b->low, a->high))
        return node->op == OP_MIN ? node->a : node->b;
    if (!value_less(node->type, a->low, b->high))
        return node->op == OP_MIN ? node->b : node->a;
    return -1;
}

static void clear(form *result)
{
    result->sum.count = 0;
    result->bits = WIDE_BITS;
}

static void expand(formula_algebra *algebra, int32_t index)
{
    const formula_node *node = &algebra->formula->nodes[index];
    form *result = &algebra->forms[index];
    rank_range range;
    bool eventless = algebra->bounds[index].risk == ER_EVENT_NONE,
         integer = integer_range(&range, algebra, index);
    clear(result);
    if (integer && range.low == range.high) {
        er_polynomial_set(&result->sum, (uwide)range.low, 1);
        return;
    }
    int32_t passed = passed_operand(algebra, node, eventless);
    if (passed >= 0) {
        *result = algebra->forms[passed];
        return;
    }
    if (integer && expand_ring(result, algebra, node, eventless))
        return;
    clear(result);
    if (integer && eventless && expand_division(result, algebra, node))
        return;
    name_unknown(&result->sum, algebra, UNKNOWN_NODE, index);
}

uint64_t er_formula_algebra_expand(formula_algebra *algebra, const node_bounds *bounds)
{
    enum { WORK_PER_NODE = 8 };
    algebra->bounds = bounds;
    algebra->unknown_count = 0;
    algebra->work = WORK_PER_NODE * algebra->formula->count;
    for (size_t i = 0; i < algebra->formula->count; i++)
        expand(algebra, (int32_t)i);
    return algebra->work;
}
