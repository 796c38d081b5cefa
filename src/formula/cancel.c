/* The range of a polynomial from those of its unknowns. Plain intervals miss that x + 1 - x is 1, and that
 * x - x / 8 * 8 is a remainder. */
#include "formula/algebra.h"

static bool multiply(rank_range *a, rank_range b)
{
    rank_range product = {wide_max(WIDE_BITS), wide_min(WIDE_BITS)};
    for (int i = 0; i < 4; i++) {
        wide corner;
        if (__builtin_mul_overflow(i & 1 ? a->high : a->low, i & 2 ? b.high : b.low, &corner))
            return false;
        product = (rank_range){ER_MIN(product.low, corner), ER_MAX(product.high, corner)};
    }
    *a = product;
    return true;
}

static bool add(rank_range *a, rank_range b)
{
    return !__builtin_add_overflow(a->low, b.low, &a->low) &&
           !__builtin_add_overflow(a->high, b.high, &a->high);
}

/* Rewrites each m k floor(p / k) as m p - m r, and starts the range with the remainders' part. */
static bool split_off_remainders(rank_range *range, polynomial *sum, const formula_algebra *algebra)
{
    for (size_t i = algebra->unknown_count; i-- > 0;) {
        const algebra_unknown *quotient = &algebra->unknowns[i];
        wide coefficient = (wide)er_polynomial_coefficient(sum, quotient->prime);
        if (quotient->kind != UNKNOWN_QUOTIENT || coefficient == 0 || coefficient % quotient->parameter != 0)
            continue;
        wide m = coefficient / quotient->parameter;
        rank_range part = {1 - quotient->parameter, 0};
        if (!multiply(&part, (rank_range){m, m}) || !add(range, part) ||
            !er_polynomial_add_term(sum, -(uwide)coefficient, quotient->prime) ||
            !er_polynomial_add(sum, &quotient->operand, (uwide)m, 1))
            return false;
    }
    return true;
}

bool er_algebra_enclose(rank_range *range, formula_algebra *algebra, polynomial sum)
{
    *range = (rank_range){0, 0};
    if (!split_off_remainders(range, &sum, algebra))
        return false;
    algebra->work += (uint64_t)sum.count * (1 + algebra->unknown_count);
    for (int i = 0; i < sum.count; i++) {
        rank_range term = {(wide)sum.coefficients[i], (wide)sum.coefficients[i]};
        const algebra_unknown *unknown = algebra->unknowns;
        for (uint64_t rest = sum.monomials[i]; rest > 1; rest /= unknown->prime) {
            while (rest % unknown->prime != 0)
                unknown++;
            if (!multiply(&term, unknown->range))
                return false;
        }
        if (!add(range, term))
            return false;
    }
    return true;
}
