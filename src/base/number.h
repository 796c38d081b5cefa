/* Numbers as people type them. */
#ifndef ER_BASE_NUMBER_H
#define ER_BASE_NUMBER_H

#include <endrings/number.h>

#include "base/base.h"

/* Whether |value| < 2^bits. */
static inline bool er_mpz_below(const mpz_t value, size_t bits)
{
    return mpz_sizeinbase(value, 2) <= bits;
}

#endif
