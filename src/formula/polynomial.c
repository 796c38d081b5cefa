#include "formula/polynomial.h"

void er_polynomial_set(polynomial *result, uwide coefficient, uint64_t monomial)
{
    result->coefficients[0] = coefficient;
    result->monomials[0] = monomial;
    result->count = coefficient != 0;
}

static int find(const polynomial *a, uint64_t monomial)
{
    int i = 0;
    while (i < a->count && a->monomials[i] != monomial)
        i++;
    return i;
}

uwide er_polynomial_coefficient(const polynomial *a, uint64_t monomial)
{
    int i = find(a, monomial);
    return i < a->count ? a->coefficients[i] : 0;
}

bool er_polynomial_add_term(polynomial *sum, uwide coefficient, uint64_t monomial)
{
    int i = find(sum, monomial);
    if (i == MAX_TERMS)
        return false;
    if (i == sum->count) {
        sum->monomials[sum->count++] = monomial;
        sum->coefficients[i] = 0;
    }
    sum->coefficients[i] += coefficient;
    if (sum->coefficients[i] == 0) {
        sum->count--;
        sum->coefficients[i] = sum->coefficients[sum->count];
        sum->monomials[i] = sum->monomials[sum->count];
    }
    return true;
}

bool er_polynomial_add(polynomial *sum, const polynomial *a, uwide coefficient, uint64_t monomial)
{
    for (int i = 0; i < a->count; i++) {
        uint64_t product;
        if (__builtin_mul_overflow(a->monomials[i], monomial, &product) ||
            !er_polynomial_add_term(sum, a->coefficients[i] * coefficient, product))
            return false;
    }
    return true;
}

bool er_polynomial_add_product(polynomial *sum, const polynomial *a, const polynomial *b)
{
    for (int i = 0; i < b->count; i++)
        if (!er_polynomial_add(sum, a, b->coefficients[i], b->monomials[i]))
            return false;
    return true;
}

static bool matches_terms_of(const polynomial *a, const polynomial *b, int32_t bits)
{
    for (int i = 0; i < a->count; i++)
        if (wide_wrap(a->coefficients[i] - er_polynomial_coefficient(b, a->monomials[i]), bits) != 0)
            return false;
    return true;
}

bool er_polynomial_congruent(const polynomial *a, const polynomial *b, int32_t bits)
{
    return matches_terms_of(a, b, bits) && matches_terms_of(b, a, bits);
}
