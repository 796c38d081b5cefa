/* One side of a pixel, summarised.
 *
 * A cell has a low and a high phase along each axis, a `spread` apart; for NaN they are the same. If half a
 * turn is added to the high phase along z, and the two spreads add up to at most half a turn, then
 *
 *     covered = carry(high x + high z) - carry(low x + low z) + wraps(x) + wraps(z),
 *
 * where a side wraps if its high phase is the smaller number. So a pixel needs only how often each of two
 * sums carries. See docs/fast-paths.md. */
#ifndef ER_EXACT_COVERAGE_SIDE_H
#define ER_EXACT_COVERAGE_SIDE_H

#include "exact/coverage_area.h"

enum { ER_LOW, ER_HIGH, ER_ENDS };

enum {
    ER_PHASE_BIN_BITS = 9,
    ER_PHASE_BINS = 1 << ER_PHASE_BIN_BITS,
    ER_BINNED_WHOLE = 1 << 14,
    ER_EXACT_SIDE = 256,
    /* A carry's share errs by at most 1 / (2 * 288) + 1 / (2 * 2304) = 1 / 512. */
    ER_COLUMN_SAMPLES = 288,
    ER_ROW_SAMPLES = 2304
};

/* Bins may decide a pixel if at most this share of its sums is in doubt. 2^-13 is for their rounding. */
#define ER_BINNED_DOUBT (ER_COVERAGE_ERROR - 0x1p-13)

/* What is known of a side without visiting its cells. */
typedef struct {
    er_squares ends[ER_ENDS];
    /* A cell's weight is the units of it that lie in the pixel. */
    uint32_t first_weight, inner_weight, last_weight, total_weight;
    er_phase128 least_spread, greatest_spread;
    er_phase128 middle, radius; /* every square lies on this arc; the radius saturates at a quarter turn */
    er_ramp ramp;
} er_side_outline;

/* Distinct phases in rising order. */
typedef struct {
    er_phase128 *phases;
    uint32_t *weights;
    uint32_t count, total_weight;
} er_samples;

typedef struct {
    er_side_outline outline;
    double wraps;
    /* Of either end: the greatest share of one bin, and the 2-norm of those shares. 1 without bins. */
    double peak, norm;
    /* For a column, each bin's share. For a row, the share that carries with that bin of a column, negated
     * for the low end. In units of 1 / ER_BINNED_WHOLE. */
    int16_t *bins;
    er_samples samples[ER_ENDS]; /* only where the peak is too high for bins to be sure of deciding */
} er_side;

er_side_outline er_side_outline_of(er_coverage_kind kind, int64_t from, int64_t to, int32_t bits,
                                   bool is_row);

static inline uint32_t er_side_cells(const er_side_outline *outline)
{
    return outline->ends[ER_LOW].count;
}

static inline uint32_t er_side_weight(const er_side_outline *outline, uint32_t index)
{
    if (index == 0)
        return outline->first_weight;
    return index + 1 == er_side_cells(outline) ? outline->last_weight : outline->inner_weight;
}

/* The side must be cleared even if this fails. */
er_status er_side_init(er_side *side, const er_side_outline *outline, bool is_row, bool binned);
void er_side_clear(er_side *side);

#endif
