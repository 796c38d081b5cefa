/* java.util.Random: a 48-bit linear congruential generator. */
#ifndef ER_JAVA_LCG_H
#define ER_JAVA_LCG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} er_lcg;

/* Only the low 48 bits of the seed matter. */
er_lcg er_lcg_seeded(int64_t seed);

/* Advances by `steps` draws of er_lcg_bits, in logarithmic time. */
void er_lcg_skip(er_lcg *lcg, uint64_t steps);

/* The top `count` bits of the next state, 1 <= count <= 32. With 32 this is nextInt(). */
int32_t er_lcg_bits(er_lcg *lcg, int32_t count);

/* nextInt(bound), for bound > 0. */
int32_t er_lcg_below(er_lcg *lcg, int32_t bound);

int64_t er_lcg_long(er_lcg *lcg);
double er_lcg_double(er_lcg *lcg);

#endif
