/* GMP integers as expressions. */
#ifndef TESTS_SUPPORT_INTEGERS_H
#define TESTS_SUPPORT_INTEGERS_H

#include <stdint.h>

#include <gmp.h>

/* A read-only integer that needs no clearing and lives to the end of the enclosing block. */
#define Z(value) small_integer((mpz_t){{0}}, (mp_limb_t[1]){0}, value)

static inline mpz_srcptr small_integer(mpz_t storage, mp_limb_t *limb, int64_t value)
{
    *limb = value < 0 ? -(mp_limb_t)value : (mp_limb_t)value;
    return mpz_roinit_n(storage, limb, value < 0 ? -1 : 1);
}

#endif
