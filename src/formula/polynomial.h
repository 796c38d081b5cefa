/* Small polynomials with coefficients modulo 2^128. Each unknown is a prime and each monomial the product of
 * its unknowns, so that multiplying monomials is multiplying integers. */
#ifndef ER_FORMULA_POLYNOMIAL_H
#define ER_FORMULA_POLYNOMIAL_H

#include "formula/value.h"

enum { MAX_TERMS = 24 };

typedef struct {
    uwide coefficients[MAX_TERMS]; /* none is zero */
    uint64_t monomials[MAX_TERMS]; /* in no order; the constant term's is 1 */
    int count;
} polynomial;

void er_polynomial_set(polynomial *result, uwide coefficient, uint64_t monomial);

/* These add to *sum, which is not an operand. If they return false it became too large, and is spoilt. */
bool er_polynomial_add_term(polynomial *sum, uwide coefficient, uint64_t monomial);
bool er_polynomial_add(polynomial *sum, const polynomial *a, uwide coefficient, uint64_t monomial);
bool er_polynomial_add_product(polynomial *sum, const polynomial *a, const polynomial *b);

uwide er_polynomial_coefficient(const polynomial *a, uint64_t monomial);

static inline bool er_polynomial_is_constant(const polynomial *a)
{
    return a->count == 0 || (a->count == 1 && a->monomials[0] == 1);
}

/* Whether each coefficient of a - b is a multiple of 2^bits. */
bool er_polynomial_congruent(const polynomial *a, const polynomial *b, int32_t bits);

#endif
