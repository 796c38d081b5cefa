/* The difference of two exact reals, as an exact real. */
#ifndef ER_EXACT_DIFFERENCE_H
#define ER_EXACT_DIFFERENCE_H

#include <endrings/real.h>

typedef struct {
    er_enclosure enclose;
    const void *number;
} er_real;

/* The er_enclosure of an er_real[2]: the first less the second. */
er_status er_enclose_difference(mpq_t low, mpq_t high, const void *pair, mpfr_prec_t precision);

#endif
