/* Exact real numbers, known through enclosures that tighten on demand. */
#ifndef ENDRINGS_REAL_H
#define ENDRINGS_REAL_H

#include <endrings/status.h>

#include <stdint.h>

#include <gmp.h>
#include <mpfr.h>

#define ER_MAX_DIGITS 100000

ER_BEGIN_DECLS

/* Sets low <= the number <= high, working with about `precision` bits; the gap must close as that grows.
 * A number known to be rational should give low = high, which is the only way to settle a tie.
 * Returns ER_UNDECIDED to ask for more precision, and ER_NO_ANSWER if there is no such number. */
typedef er_status (*er_enclosure)(mpq_t low, mpq_t high, const void *number, mpfr_prec_t precision);

/* The number with `digits` decimals, rounded to nearest, ties to even, in a string that the caller frees.
 * ER_LIMIT beyond ER_MAX_DIGITS; ER_UNDECIDED if 2^16 more bits than the digits need do not settle it. */
er_status er_real_decimal(char **text, er_enclosure enclose, const void *number, int32_t digits);

/* The nearest double, with the same limit on precision. */
er_status er_real_double(double *value, er_enclosure enclose, const void *number);

/* The enclosure of an mpq_t. */
er_status er_enclose_rational(mpq_t low, mpq_t high, const void *number, mpfr_prec_t precision);

ER_END_DECLS

#endif
