#include "java/lcg.h"

#include "java/arithmetic.h"

#define MULTIPLIER UINT64_C(0x5deece66d)
#define INCREMENT UINT64_C(11)
#define MASK ((UINT64_C(1) << 48) - 1)

er_lcg er_lcg_seeded(int64_t seed)
{
    return (er_lcg){((uint64_t)seed ^ MULTIPLIER) & MASK};
}

void er_lcg_skip(er_lcg *lcg, uint64_t steps)
{
    /* Square and multiply on the affine map s -> a s + c. */
    for (uint64_t a = MULTIPLIER, c = INCREMENT; steps; steps >>= 1, c *= a + 1, a *= a)
        if (steps & 1)
            lcg->state = (a * lcg->state + c) & MASK;
}

int32_t er_lcg_bits(er_lcg *lcg, int32_t count)
{
    lcg->state = (MULTIPLIER * lcg->state + INCREMENT) & MASK;
    return java_int((uint32_t)(lcg->state >> (48 - count)));
}

int32_t er_lcg_below(er_lcg *lcg, int32_t bound)
{
    if ((bound & (bound - 1)) == 0)
        return (int32_t)((int64_t)bound * er_lcg_bits(lcg, 31) >> 31);

    /* Draws from the last, incomplete run of `bound` values are rejected. */
    for (;;) {
        int32_t draw = er_lcg_bits(lcg, 31);
        if (draw - draw % bound <= INT32_MAX - (bound - 1))
            return draw % bound;
    }
}

int64_t er_lcg_long(er_lcg *lcg)
{
    int64_t high = er_lcg_bits(lcg, 32);
    int64_t low = er_lcg_bits(lcg, 32);
    return java_ladd(high * (INT64_C(1) << 32), low);
}

double er_lcg_double(er_lcg *lcg)
{
    int64_t high = er_lcg_bits(lcg, 26);
    int64_t low = er_lcg_bits(lcg, 27);
    return (double)((high << 27) + low) * 0x1p-53;
}
