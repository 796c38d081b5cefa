/* The greatest value of a function over a cube, enclosed by branch and bound. */
#ifndef ANALYSIS_CLAIMS_MAXIMUM_H
#define ANALYSIS_CLAIMS_MAXIMUM_H

#include <stddef.h>

#include <endrings/status.h>

#include "interval.h"

/* The function must not change when its arguments are permuted: only rising ones are searched. */
typedef struct {
    jet (*function)(const jet *arguments);
    int32_t dimensions; /* 1 to 3 */
    int64_t side;       /* the cube is [0, side] on each axis: a power of two, in units of intervals */
    int64_t gap;        /* to reach, in the same units; it must exceed the rounding of one evaluation */
    interval hole;      /* boxes within this on every axis are left out; {0} for none */
} objective;

typedef struct {
    interval value;
    double at[3]; /* where the low end is reached */
    size_t boxes; /* examined */
} maximum;

/* Halves boxes until the enclosure is within the gap, or their sides are 2^-32 of the cube's.
 * ER_UNDECIDED if too many stay in play, as on a plateau. */
er_status enclose_maximum(maximum *found, const objective *problem);

/* Of the largest value that one octave can take, whatever the gradients at its corners. */
extern const objective perlin_envelope, simplex_envelope;

#endif
