#ifndef ANALYSIS_CLAIMS_COLUMNS_H
#define ANALYSIS_CLAIMS_COLUMNS_H

#include <stdint.h>

#include <endrings/status.h>

/* The first block on z = 0, within 64 of `near`, at which the End's island density is NaN when the pack
 * evaluator interpolates it over cells of that many blocks. A width of 0 leaves the interpolation out. */
er_status first_nan_density(int64_t *x, int64_t near, int32_t cell_width);

#endif
