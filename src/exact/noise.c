#include "exact/noise.h"

/* The game's literals. */
#define SIXTH 0.16666666666666666
#define THIRD 0.3333333333333333
#define OCTAVE_DEVIATION 0.2702247831245211
#define BLENDED_FREQUENCY 684.412

const er_span er_exact_exhausted = {.state = ER_SPAN_REFUSED,
                                    .reason = "the exact value at one block takes too much work"};

void er_exact_work_init(er_exact_work *work)
{
    er_span_pool_init(&work->pool);
    er_exact_octave_init(&work->octave);
    mpq_inits(work->sum, work->term, work->weight, NULL);
    work->effort = 0;
    work->allowance = UINT64_MAX;
}

void er_exact_work_clear(er_exact_work *work)
{
    er_span_pool_clear(&work->pool);
    er_exact_octave_clear(&work->octave);
    mpq_clears(work->sum, work->term, work->weight, NULL);
}

uint64_t er_effort_of(const mpq_t value)
{
    double limbs = (double)ER_MAX(mpz_size(mpq_numref(value)), mpz_size(mpq_denref(value)));
    return (uint64_t)(64 + limbs * (4 + sqrt(limbs)));
}

static void shift(mpq_t result, const mpq_t value, int32_t exponent)
{
    (exponent < 0 ? mpq_div_2exp : mpq_mul_2exp)(result, value,
                                                 (mp_bitcnt_t)(exponent < 0 ? -exponent : exponent));
}

/* Adds work->weight times one octave, sampled at the low ends of `position`, to work->sum. */
static void add_octave(er_exact_work *work, const er_octave *octave, const er_span *const position[3])
{
    if (work->effort > work->allowance)
        return;
    for (int32_t axis = 0; axis < 3; axis++)
        shift(work->octave.position[axis], position[axis]->low, octave->number);
    er_exact_perlin(work->term, &work->octave, &octave->perlin);
    mpq_mul(work->term, work->term, work->weight);
    mpq_add(work->sum, work->sum, work->term);
    work->effort += 2 * er_effort_of(work->sum);
}

/* ---- Normal noise */

/* The amplitude that the file lists, halved for each octave above the first. */
static void set_weight(er_exact_work *work, const er_noise_shape *shape, int32_t index)
{
    mpq_set_d(work->weight, shape->amplitudes ? shape->amplitudes[index] : 1);
    shift(work->weight, work->weight, -index);
}

/* Sums over those weights w. */
typedef struct {
    er_span *sizes, *squares, *slope; /* |w|, w^2, and |w| times the frequency */
    int32_t span;                     /* from the first that is not 0 to the last; -1 if all are */
} weight_sums;

static er_span *take_zero(er_span_pool *pool)
{
    er_span *zero = er_span_take(pool);
    mpq_set_ui(zero->low, 0, 1);
    mpq_set_ui(zero->high, 0, 1);
    return zero;
}

static void increase(er_span *sum, const mpq_t term)
{
    mpq_add(sum->low, sum->low, term);
    mpq_set(sum->high, sum->low);
}

static weight_sums sum_weights(er_exact_work *work, const er_noise_shape *shape)
{
    weight_sums sums = {take_zero(&work->pool), take_zero(&work->pool), take_zero(&work->pool), -1};
    for (int32_t i = 0, first = -1; (size_t)i < shape->count; i++) {
        set_weight(work, shape, i);
        if (mpq_sgn(work->weight) == 0)
            continue;
        first = first < 0 ? i : first;
        sums.span = i - first;
        mpq_abs(work->weight, work->weight);
        increase(sums.sizes, work->weight);
        mpq_mul(work->term, work->weight, work->weight);
        increase(sums.squares, work->term);
        shift(work->term, work->weight, shape->first_octave + i);
        increase(sums.slope, work->term);
    }
    return sums;
}

static const er_span *factor_of(er_span_pool *p, const er_noise_shape *shape, const weight_sums *sums,
                                bool rewritten)
{
    /* 2^(n - 1) / (2^n - 1), for n octaves */
    const er_span *lowest = er_span_div(
        p, er_span_of(p, 1), er_span_sub(p, er_span_of(p, 2), er_span_of(p, ldexp(2, -(int)shape->count))));
    const er_span *by_span =
        er_span_div(p, er_span_mul(p, er_span_of(p, SIXTH), er_span_of(p, sums->span + 1)),
                    er_span_mul(p, er_span_of(p, 0.1), er_span_of(p, sums->span + 2)));
    if (!rewritten)
        return er_span_mul(p, lowest, by_span);

    const er_span *base = er_span_of(p, shape->base_amplitude);
    const er_span *scale = shape->unweighted ? base : er_span_mul(p, base, lowest);
    if (shape->legacy_factor)
        return er_span_mul(p, scale, er_span_mul(p, base, by_span));
    const er_span *deviation = er_span_mul(p, er_span_of(p, OCTAVE_DEVIATION),
                                           er_span_sqrt(p, er_span_add(p, sums->squares, sums->squares)));
    return er_span_mul(p, scale,
                       er_span_div(p, er_span_mul(p, sums->sizes, er_span_of(p, THIRD)), deviation));
}

static const er_span *check_shape(const er_noise_shape *shape)
{
    static const er_span extreme = {.state = ER_SPAN_REFUSED,
                                    .reason = "the exact model takes octaves from -4096 to 4096"};
    static const er_span infinite = {.state = ER_SPAN_UNDEFINED, .reason = "an amplitude is infinite"};
    if (shape->first_octave < -ER_NOISE_MAX_OCTAVE ||
        shape->first_octave + (int64_t)shape->count - 1 > ER_NOISE_MAX_OCTAVE)
        return &extreme;
    for (size_t i = 0; shape->amplitudes && i < shape->count; i++)
        if (!isfinite(shape->amplitudes[i]))
            return &infinite;
    return NULL;
}

/* work->sum, which was taken at the low ends, with room for anywhere else in `position`. Both stacks together
 * are less than three times as steep as the first. */
static const er_span *widen_sum(er_exact_work *work, const er_span *const position[3], const er_span *slope)
{
    mpq_ptr radius = work->weight;
    mpq_set_ui(radius, 0, 1);
    for (int32_t axis = 0; axis < 3; axis++) {
        mpq_sub(work->term, position[axis]->high, position[axis]->low);
        mpq_add(radius, radius, work->term);
    }
    mpq_set_ui(work->term, 3 * ER_PERLIN_STEEPEST, 1);
    mpq_mul(radius, radius, work->term);
    mpq_mul(radius, radius, slope->low);
    er_span *sum = er_span_take(&work->pool);
    mpq_sub(sum->low, work->sum, radius);
    mpq_add(sum->high, work->sum, radius);
    return sum;
}

const er_span *er_exact_normal(er_exact_work *work, const er_normal *tables, const er_noise_shape *shape,
                               const er_span *const position[3])
{
    er_span_pool *p = &work->pool;
    const er_span *failure = check_shape(shape), *stretch = er_span_of(p, ER_SECOND_STRETCH), *stretched[3];
    for (int32_t axis = 0; axis < 3; axis++) {
        failure = er_span_failure(failure ? failure : stretch, position[axis]);
        stretched[axis] = er_span_mul(p, position[axis], stretch);
    }
    if (failure)
        return failure;
    weight_sums sums = sum_weights(work, shape);
    if (sums.span < 0)
        return sums.sizes;

    mpq_set_ui(work->sum, 0, 1);
    mpq_set_ui(work->octave.smear, 0, 1);
    for (const er_stack *stack = tables->stacks; stack < tables->stacks + 2; stack++)
        for (const er_octave *octave = stack->octaves; octave < stack->octaves + stack->count; octave++) {
            set_weight(work, shape, octave->number - shape->first_octave);
            add_octave(work, octave, octave->part == ER_PART_SECOND ? stretched : position);
        }
    if (work->effort > work->allowance)
        return &er_exact_exhausted;
    return er_span_mul(p, widen_sum(work, position, sums.slope),
                       factor_of(p, shape, &sums, tables->rules.floats));
}

/* ---- Blended noise */

/* Each octave over its frequency, and the sum over `divisor`. */
static const er_span *blended_stack(er_exact_work *work, const er_stack *stack,
                                    const er_span *const position[3], const er_span *smear, double divisor)
{
    mpq_set_ui(work->sum, 0, 1);
    for (const er_octave *octave = stack->octaves; octave < stack->octaves + stack->count; octave++) {
        mpq_set_ui(work->weight, 1U << -octave->number, 1);
        shift(work->octave.smear, smear->low, octave->number);
        add_octave(work, octave, position);
    }
    if (work->effort > work->allowance)
        return &er_exact_exhausted;
    return er_span_div(&work->pool, er_span_of_q(&work->pool, work->sum), er_span_of(&work->pool, divisor));
}

const er_span *er_exact_blended(er_exact_work *work, const er_blended *tables, const er_blended_shape *shape,
                                const er_span *const block[3])
{
    enum { LIMIT_DIVISOR = 512 * 128, SELECTOR_DIVISOR = 10 * 2 };
    er_span_pool *p = &work->pool;
    const er_span *base = er_span_of(p, BLENDED_FREQUENCY), *fine[3], *coarse[3];
    const er_span *scales[] = {er_span_mul(p, base, er_span_of(p, shape->xz_scale)),
                               er_span_mul(p, base, er_span_of(p, shape->y_scale))};
    const er_span *factors[] = {er_span_of(p, shape->xz_factor), er_span_of(p, shape->y_factor)};
    for (int32_t axis = 0; axis < 3; axis++) {
        fine[axis] = er_span_mul(p, block[axis], scales[axis == 1]);
        coarse[axis] = er_span_div(p, fine[axis], factors[axis == 1]);
    }
    const er_span *smear = er_span_mul(p, scales[1], er_span_of(p, shape->smear_scale_multiplier));
    const er_span *choice = er_span_add(
        p, er_span_of(p, 0.5),
        blended_stack(work, &tables->selector, coarse, er_span_div(p, smear, factors[1]), SELECTOR_DIVISOR));
    if (er_span_below(p, choice, 1) == ER_FALSE)
        return blended_stack(work, &tables->upper, fine, smear, LIMIT_DIVISOR);
    const er_span *lower = blended_stack(work, &tables->lower, fine, smear, LIMIT_DIVISOR);
    if (er_span_above(p, choice, 0) == ER_FALSE)
        return lower;
    return er_span_lerp(p, choice, lower, blended_stack(work, &tables->upper, fine, smear, LIMIT_DIVISOR));
}
