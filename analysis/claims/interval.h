/* Interval arithmetic in fixed point, with derivatives. Every low end is rounded down and every high end up,
 * in integers, so the results are the same on every machine. */
#ifndef ANALYSIS_CLAIMS_INTERVAL_H
#define ANALYSIS_CLAIMS_INTERVAL_H

#include <stdbool.h>
#include <stdint.h>

#include <gmp.h>

#define INTERVAL_BITS 59 /* after the point, which leaves a range of -16 to 16 */
#define INTERVAL_ONE (INT64_C(1) << INTERVAL_BITS)

/* A result that leaves the range becomes the whole line, and so does everything computed from it. */
typedef struct {
    int64_t low, high;
} interval;

#define INTERVAL_WHOLE ((interval){INT64_MIN, INT64_MAX})

bool interval_is_whole(interval x);

/* numerator / denominator, for a positive denominator; and the root of n < 256. */
interval interval_ratio(int64_t numerator, int64_t denominator);
interval interval_root(uint32_t n);

interval interval_add(interval x, interval y);
interval interval_sub(interval x, interval y);
interval interval_mul(interval x, interval y);

/* A decimal with 17 places, rounded down or up. */
typedef struct {
    char text[24];
} interval_text;

interval_text interval_low_text(interval x);
interval_text interval_high_text(interval x);

/* Encloses a Lipschitz function of up to three variables over a box, and its partial derivatives wherever
 * they exist. */
typedef struct {
    interval value, slope[3];
} jet;

jet jet_constant(interval value);
jet jet_integer(int64_t value);
jet jet_add(jet x, jet y);
jet jet_sub(jet x, jet y);
jet jet_mul(jet x, jet y);
jet jet_max(jet x, jet y);
jet jet_abs(jet x);

#endif
