#ifndef ER_EXACT_COVERAGE_AREA_H
#define ER_EXACT_COVERAGE_AREA_H

#include <endrings/count.h>

#include "exact/count_squares.h"

/* A line that follows the squares along a side. It covers `length` turns from the phase `start`, and at each
 * unit the cell's low and high phases are within `slip` turns of it, less and plus `half_spread`. */
typedef struct {
    er_phase128 start, half_spread;
    double length, slip;
} er_ramp;

/* The side is `units` long, and begins `skipped` units into the first of its cells. */
er_ramp er_ramp_along(const er_squares *own, uint32_t cell_size, uint32_t skipped, uint32_t units,
                      bool spreads);

/* False, without a share, unless it would be within ER_COVERAGE_ERROR. */
bool er_share_by_area(double *share, const er_ramp *x, const er_ramp *z);

#endif
