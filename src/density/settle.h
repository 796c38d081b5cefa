/* The last step before values leave the library. */
#ifndef ER_DENSITY_SETTLE_H
#define ER_DENSITY_SETTLE_H

#include <math.h>
#include <stddef.h>

/* Adds a zero, of which -0 changes nothing. Every NaN gets the same bits, since its sign and payload depend
 * on the code path. */
static inline void er_settle(double *values, size_t count, double zero)
{
#pragma omp simd
    for (size_t i = 0; i < count; i++) {
        double sum = values[i] + zero;
        values[i] = isnan(sum) ? NAN : sum;
    }
}

#endif
