/* How much of an area the rings take, for integers of any width, without visiting each cell.
 *
 * A cell is NaN where x^2 + z^2 wraps to a negative number, and a block column is void where any corner of
 * its cell is NaN. Everywhere `bits` must pass er_bits_check. docs/fast-paths.md has the methods. */
#ifndef ENDRINGS_COUNT_H
#define ENDRINGS_COUNT_H

#include <endrings/status.h>

#include <gmp.h>
#include <stddef.h>
#include <stdint.h>

/* In cells. Counting takes up to 12 bytes for each. */
#define ER_COUNT_MAX_SIDE (INT64_C(1) << 25)

/* No share is further than this from the truth, which is less than one grey level. */
#define ER_COVERAGE_ERROR (1.0 / 256)

ER_BEGIN_DECLS

/* The exact number of NaN cells with first_x <= x <= last_x and first_z <= z <= last_z. ER_INVALID if a last
 * is less than its first. ER_LIMIT, at once, unless each side's length is within ER_COUNT_MAX_SIDE of a
 * multiple of the period 2^(bits - 1); zero is such a multiple. */
er_status er_count_nan(mpz_t count, const mpz_t first_x, const mpz_t first_z, const mpz_t last_x,
                       const mpz_t last_z, int32_t bits);

/* The share of each pixel of a picture that is NaN or void. Immutable once made, so threads may share one. */
typedef struct er_coverage er_coverage;

typedef enum {
    ER_COVERAGE_NAN, /* edges count cells */
    ER_COVERAGE_VOID /* edges count blocks */
} er_coverage_kind;

/* Pixel (i, j) holds x_edges[i] <= x < x_edges[i + 1] and z_edges[j] <= z < z_edges[j + 1], so each array has
 * one more edge than there are pixels. They are copied. ER_INVALID without pixels, or unless edges rise.
 *
 * ER_LIMIT, before any of the work, where sampling would serve better: for a picture more than 2^27 cells
 * across or a pixel more than 2^22, for tables above 128 MB, or for more than about a minute of counting. */
er_status er_coverage_new(er_coverage **coverage, er_coverage_kind kind, const int64_t *x_edges,
                          size_t columns, const int64_t *z_edges, size_t rows, int32_t bits);
void er_coverage_free(er_coverage *coverage);

/* Writes pixel (i, first_row + j) to shares[j * stride + i], from 0 to 1. A pixel that meets at most
 * 256 x 256 cells is counted exactly. Bands may be of any height and do not affect the results.
 * ER_INVALID for rows outside the picture. */
er_status er_coverage_rows(float *shares, size_t stride, const er_coverage *coverage, size_t first_row,
                           size_t count);

ER_END_DECLS

#endif
