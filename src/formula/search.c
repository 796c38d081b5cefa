/* Branch and bound, nearest box first. A box is dropped once the goal is excluded from it, tried point by
 * point once it is small, and otherwise halved; so the first box whose nearest point meets the goal holds the
 * answer. If the work runs out, random points are tried instead. */
#include "formula/search.h"

#include <stdlib.h>

enum { SMALL_BOX = 256, BOX_WORK = 40, MOST_BOXES = 1 << 18, SAMPLING_SHARE = 8 };

/* Narrower sides are quicker to enumerate than to take by residues. */
enum { LARGEST_MODULUS = 1024, WIDE_SIDE = 1 << 20, RESIDUE_SHARE = 8 };

typedef struct {
    search_goal *goal;
    size_t dimensions;
    box_queue queue;
    search_box *best;      /* a single point that meets the goal */
    bool reasoned;         /* some box was dropped without trying its points */
    uint64_t residue_work; /* what may still be spent on residue classes */
} search;

static void nearest_point(java_value *inputs, const er_formula *formula, const rank_range *sides)
{
    for (size_t i = 0; i < formula->variable_count; i++)
        inputs[i] = er_formula_unrank(formula->variables[i].type, nearest_rank(sides[i]));
}

static bool holds_nearest(search_goal *goal, const rank_range *sides)
{
    java_value inputs[ER_FORMULA_MAX_VARIABLES];
    nearest_point(inputs, goal->formula, sides);
    goal->algebra.work += goal->formula->count + goal->formula->variable_count;
    return goal->holds(goal, inputs);
}

/* Keeps the box's nearest point, which meets the goal, if it beats the best so far. */
static er_status offer(search *s, const rank_range *sides)
{
    search_box *box = er_formula_box_new(s->goal->formula, sides);
    if (!box)
        return ER_OUT_OF_MEMORY();
    bool better = !s->best || er_formula_box_nearer(box, s->best);
    free(better ? s->best : box);
    s->best = better ? box : s->best;
    return ER_OK;
}

static uwide width(rank_range side)
{
    return (uwide)side.high - (uwide)side.low;
}

static bool is_small(const search *s, const rank_range *sides)
{
    uwide points = 1;
    for (size_t i = 0; i < s->dimensions && points <= SMALL_BOX; i++)
        points *= ER_MIN(width(sides[i]), SMALL_BOX) + 1;
    return points <= SMALL_BOX;
}

static er_status enumerate(search *s, const rank_range *sides)
{
    rank_range point[ER_FORMULA_MAX_VARIABLES] = {0};
    for (size_t i = 0; i < s->dimensions; i++)
        point[i] = (rank_range){sides[i].low, sides[i].low};
    for (;;) {
        if (holds_nearest(s->goal, point))
            ER_TRY(offer(s, point));
        size_t i = 0;
        for (; i < s->dimensions && point[i].low == sides[i].high; i++)
            point[i].low = point[i].high = sides[i].low;
        if (i == s->dimensions)
            return ER_OK;
        point[i].high = ++point[i].low;
    }
}

/* The widest suspect, with one that changes sign before any other; failing those, the widest of all. */
static size_t side_to_split(const search *s, const rank_range *sides, uint32_t suspects)
{
    size_t chosen = 0;
    int chosen_class = -1;
    for (size_t i = 0; i < s->dimensions; i++) {
        int class = width(sides[i]) == 0   ? 0
                    : !(suspects >> i & 1) ? 1
                                           : 2 + (sides[i].low < 0 && sides[i].high >= 0);
        if (class > chosen_class || (class == chosen_class && width(sides[i]) > width(sides[chosen]))) {
            chosen = i;
            chosen_class = class;
        }
    }
    return chosen;
}

/* A common multiple of the small constants that the last box divided by. */
static int64_t common_modulus(const formula_algebra *algebra)
{
    int64_t modulus = 1;
    for (size_t i = 0; i < algebra->unknown_count; i++) {
        const algebra_unknown *unknown = &algebra->unknowns[i];
        if (unknown->kind != UNKNOWN_QUOTIENT || unknown->parameter > LARGEST_MODULUS)
            continue;
        int64_t multiple = modulus;
        while (multiple % unknown->parameter != 0)
            multiple += modulus;
        modulus = multiple <= LARGEST_MODULUS ? multiple : modulus;
    }
    return modulus;
}

/* No cut settles x % 2 == 0, but taking each remainder in turn does. */
static bool excluded_by_residues(search *s, size_t variable, const rank_range *sides)
{
    search_goal *goal = s->goal;
    if (s->residue_work == 0 || is_floating(goal->formula->variables[variable].type) ||
        width(sides[variable]) < WIDE_SIDE)
        return false;
    uint64_t start = goal->algebra.work;
    residue_class *only = &goal->algebra.only;
    *only = (residue_class){variable, .modulus = common_modulus(&goal->algebra)};
    uint32_t suspects;
    while (only->modulus > 1 && only->remainder < only->modulus && goal->excluded(goal, &suspects, sides))
        only->remainder++;
    bool excluded = only->remainder == only->modulus;
    only->modulus = 0;
    s->residue_work -= ER_MIN(s->residue_work, goal->algebra.work - start);
    s->reasoned |= excluded;
    return excluded;
}

/* Cuts at the highest bit that varies, which is where signs, binades, masks and shifts change. */
static er_status split(search *s, rank_range *sides, size_t variable)
{
    rank_range *side = &sides[variable], whole = *side;
    wide below = (wide)(wide_smear((uwide)(whole.low ^ whole.high)) >> 1);
    wide cut = whole.low < 0 && whole.high >= 0 ? 0 : whole.high & ~below;
    *side = (rank_range){whole.low, cut - 1};
    ER_TRY(er_formula_queue_push(&s->queue, s->goal->formula, sides));
    *side = (rank_range){cut, whole.high};
    return er_formula_queue_push(&s->queue, s->goal->formula, sides);
}

static er_status examine(search *s, rank_range *sides)
{
    uint32_t suspects = 0;
    s->goal->algebra.work += BOX_WORK;
    if (holds_nearest(s->goal, sides))
        return offer(s, sides);
    if (s->goal->excluded(s->goal, &suspects, sides)) {
        s->reasoned = true;
        return ER_OK;
    }
    if (is_small(s, sides))
        return enumerate(s, sides);
    size_t variable = side_to_split(s, sides, suspects);
    return excluded_by_residues(s, variable, sides) ? ER_OK : split(s, sides, variable);
}

static bool is_settled(const search *s)
{
    return s->queue.count == 0 || (s->best && !er_formula_box_nearer(s->queue.heap[0], s->best));
}

/* ---- Sampling */

static uint64_t next_bits(uint64_t *generator)
{
    return er_mix64(*generator += UINT64_C(0x9e3779b97f4a7c15));
}

/* A random distance, of a random number of bits, from an end, from zero or from a power of two. */
static wide random_rank(uint64_t *generator, rank_range side)
{
    uint64_t choice = next_bits(generator);
    uwide pattern = (uwide)next_bits(generator) << 64, span = width(side);
    pattern |= next_bits(generator);
    uwide all = wide_smear(span);
    int length = __builtin_popcountll((uint64_t)all) + __builtin_popcountll((uint64_t)(all >> 64));
    if (length == 0)
        return side.low;
    uwide distance = pattern & all >> (choice & 8 ? 0 : (int)(choice >> 8 & 0xffff) % length);
    uwide power = (uwide)1 << (int)(choice >> 32 & 0xffff) % length;
    uwide origins[] = {(uwide)side.low, (uwide)nearest_rank(side), power, -power};
    uwide offset = origins[choice & 3] + (choice & 4 ? distance : -distance) - (uwide)side.low;
    return (wide)((uwide)side.low + (offset <= span ? offset : offset % (span + 1)));
}

/* Once a point is known, later ones are drawn from between it and zero. */
static er_status sample(search *s, const rank_range *whole, uint64_t work)
{
    rank_range point[ER_FORMULA_MAX_VARIABLES] = {0};
    for (uint64_t generator = 0; s->goal->algebra.work < work; s->goal->algebra.work += 4 * s->dimensions) {
        for (size_t i = 0; i < s->dimensions; i++) {
            rank_range side = whole[i];
            if (s->best && next_bits(&generator) & 3) {
                wide known = nearest_rank(s->best->sides[i]), home = nearest_rank(side);
                side = (rank_range){ER_MIN(known, home), ER_MAX(known, home)};
            }
            point[i].low = point[i].high = random_rank(&generator, side);
        }
        if (holds_nearest(s->goal, point))
            ER_TRY(offer(s, point));
    }
    return ER_OK;
}

/* ---- The whole */

static er_status conduct(er_formula_finding *finding, search *s, uint64_t work)
{
    const er_formula *formula = s->goal->formula;
    ER_TRY(er_algebra_init(&s->goal->algebra, formula));
    if (!s->goal->values)
        return ER_OUT_OF_MEMORY();
    rank_range whole[ER_FORMULA_MAX_VARIABLES] = {0};
    for (size_t i = 0; i < s->dimensions; i++) {
        const formula_variable *variable = &formula->variables[i];
        whole[i] = (rank_range){er_formula_rank(variable->type, variable->low),
                                er_formula_rank(variable->type, variable->high)};
        if (!er_formula_uses(formula, i))
            whole[i].low = whole[i].high = nearest_rank(whole[i]);
    }
    ER_TRY(er_formula_queue_push(&s->queue, formula, whole));
    while (!is_settled(s) && s->goal->algebra.work < work - work / SAMPLING_SHARE &&
           s->queue.count < MOST_BOXES) {
        search_box *box = er_formula_queue_pop(&s->queue);
        er_status status = examine(s, box->sides);
        free(box);
        ER_TRY(status);
    }

    bool settled = is_settled(s);
    if (!settled)
        ER_TRY(sample(s, whole, ER_MIN(work, s->goal->algebra.work + work / SAMPLING_SHARE)));
    *finding = (er_formula_finding){.verdict = s->best   ? ER_SEARCH_FOUND
                                               : settled ? ER_SEARCH_NONE
                                                         : ER_SEARCH_UNDECIDED,
                                    .method = !settled      ? ER_SEARCH_SAMPLED
                                              : s->reasoned ? ER_SEARCH_PROVED
                                                            : ER_SEARCH_ENUMERATED};
    if (!s->best)
        return ER_OK;
    java_value inputs[ER_FORMULA_MAX_VARIABLES];
    nearest_point(inputs, formula, s->best->sides);
    return er_formula_input_from(&finding->input, formula, inputs);
}

er_status er_formula_search(er_formula_finding *finding, search_goal *goal, uint64_t work)
{
    search s = {goal, .dimensions = goal->formula->variable_count, .residue_work = work / RESIDUE_SHARE};
    goal->values = calloc(goal->formula->count, sizeof *goal->values);
    er_status status = conduct(finding, &s, work);
    er_formula_queue_clear(&s.queue);
    free(s.best);
    free(goal->values);
    er_algebra_clear(&goal->algebra);
    return status;
}

const char *er_formula_method_name(er_formula_method method)
{
    static const char *const names[] = {"proved", "enumerated", "sampled"};
    return names[method];
}
