/* The periods that wrapping gives the End, on both axes. */
#ifndef ENDRINGS_PERIODS_H
#define ENDRINGS_PERIODS_H

#include <endrings/unit.h>

ER_BEGIN_DECLS

typedef enum {
    ER_PERIOD_SQUARE,   /* of the wrapped x^2 */
    ER_PERIOD_RINGS,    /* of the void */
    ER_PERIOD_HEXAGONS, /* of the region without overflow, under the scaler model */
    ER_PERIOD_CRYSTAL,  /* of the islands, likewise */
} er_period;

const char *er_period_name(er_period period);
const char *er_period_cause(er_period period);

/* The unit in which it is usually quoted. */
er_unit er_period_unit(er_period period);

/* The shortest period, in `unit`. `bits` must pass er_bits_check. */
void er_period_length(mpz_t length, er_period period, int32_t bits, er_unit unit);

/* A sentence, which the caller frees, naming two places half a period apart that differ. Every shorter
 * period would divide that half. ER_UNDECIDED if the search finds none. */
er_status er_period_witness(char **text, er_period period, int32_t bits);

ER_END_DECLS

#endif
