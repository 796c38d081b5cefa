#include <endrings/unit.h>

er_status er_bits_check(int32_t bits)
{
    if (bits < ER_MIN_BITS || bits > ER_MAX_BITS)
        return ER_FAIL(ER_INVALID, "an integer is %d to %d bits wide, not %d", ER_MIN_BITS, ER_MAX_BITS,
                       bits);
    return ER_OK;
}

void er_bits_wrap(mpz_t wrapped, const mpz_t value, int32_t bits)
{
    if (mpz_tstbit(value, (mp_bitcnt_t)bits - 1))
        mpz_cdiv_r_2exp(wrapped, value, (mp_bitcnt_t)bits);
    else
        mpz_fdiv_r_2exp(wrapped, value, (mp_bitcnt_t)bits);
}
