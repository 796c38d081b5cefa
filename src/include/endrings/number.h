/* Numbers as people type them, read exactly. */
#ifndef ENDRINGS_NUMBER_H
#define ENDRINGS_NUMBER_H

#include <endrings/status.h>

#include <gmp.h>

/* About 79,000 decimal digits. */
#define ER_MAX_NUMBER_BITS (1 << 18)

ER_BEGIN_DECLS

/* Reads -370728, 370_728, 12.5, 3e7, 0x1.8p3, 2^34+8 or 1.5*2^36. A sum needs a power or an exponent in it,
 * so that a date is not taken for one. ER_INVALID for anything else, 370,720 included; ER_LIMIT beyond
 * ER_MAX_NUMBER_BITS. */
er_status er_number_parse(mpq_t value, const char *text);

/* The same, and ER_INVALID unless the value is whole. */
er_status er_integer_parse(mpz_t value, const char *text);

ER_END_DECLS

#endif
