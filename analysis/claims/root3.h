/* Small numbers of the field Q(sqrt 3), apart from the library's own so that each checks the other. */
#ifndef ANALYSIS_CLAIMS_ROOT3_H
#define ANALYSIS_CLAIMS_ROOT3_H

#include "check.h"

/* (a + b sqrt 3) / d with d > 0. The parts of every product must fit 64 bits. */
typedef struct {
    int64_t a, b, d;
} root3;

root3 root3_integer(int64_t a);
root3 root3_add(root3 x, root3 y);
root3 root3_sub(root3 x, root3 y);
root3 root3_mul(root3 x, root3 y);
int root3_compare(root3 x, root3 y);
double root3_double(root3 x);

typedef struct {
    root3 x, z;
} root3_point;

root3_point root3_at(int64_t x, int64_t z);
root3 root3_squared_distance(root3_point p, root3_point q);

/* (x, z) + (x + z) factor (1, 1): the skew with F, and the unskew with -G. */
root3_point root3_shear(root3_point p, root3 factor);

/* F and -G, for claims that have these terms. */
/* clang-format off */
#define SKEW_TERMS {"m in F = (sqrt 3 - m) / n", 1}, {"n in F", 2}
#define UNSKEW_TERMS {"m in G = (m - sqrt 3) / n", 3}, {"n in G", 6}
/* clang-format on */
root3 stated_skew(check *c);
root3 stated_unskew(check *c);

#endif
