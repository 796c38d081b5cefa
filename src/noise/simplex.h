/* Two-dimensional simplex noise as the game computes it, overflows included. */
#ifndef ER_NOISE_SIMPLEX_H
#define ER_NOISE_SIMPLEX_H

#include "java/arithmetic.h"
#include "java/lcg.h"

#define ER_SIMPLEX_SKEW 0x1.76cf5d0b09954p-2   /* F = (sqrt 3 - 1) / 2, as the game rounds it */
#define ER_SIMPLEX_UNSKEW 0x1.b0cb174df99c8p-3 /* G = (3 - sqrt 3) / 6, likewise */

typedef struct {
    uint8_t permutation[256];
} er_simplex;

/* The (x, z) components of the twelve gradients. */
extern const int8_t er_simplex_gradients[12][2];

/* Where a point lies in the triangular lattice. */
typedef struct {
    double skew;               /* (x + z) F */
    double skewed_x, skewed_z; /* x + skew, z + skew */
    int32_t i, j;              /* those rounded down, saturating or wrapping */
    int32_t index_sum;         /* i + j, wrapping */
    double unskew;             /* index_sum G */
    double corner_x, corner_z; /* i - unskew, j - unskew */
    double u, v;               /* the point, seen from that corner */
} er_simplex_place;

void er_simplex_draw(er_simplex *simplex, er_lcg *lcg);

er_simplex_place er_simplex_locate(double x, double z, java_floor_rule rule);

/* Whether i, j and i + j all fit an int. */
bool er_simplex_fits(const er_simplex_place *place, java_floor_rule rule);

/* The gradient of a lattice corner; only the low eight bits of its indices matter. */
static inline const int8_t *er_simplex_gradient(const er_simplex *simplex, uint32_t i, uint32_t j)
{
    return er_simplex_gradients[simplex->permutation[(i + simplex->permutation[j % 256]) % 256] % 12];
}

double er_simplex_value(const er_simplex *simplex, double x, double z, java_floor_rule rule);

#endif
