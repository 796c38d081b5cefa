#include "formula/algebraic.h"

#include <math.h>

#include "base/base.h"

void er_algebraic_init(algebraic *number)
{
    *number = (algebraic){0};
    mpq_inits(number->low, number->high, NULL);
}

void er_algebraic_clear(algebraic *number)
{
    mpq_clears(number->low, number->high, NULL);
}

static void set_history(algebraic *result, double top, double bottom, uint64_t roots)
{
    result->top = top;
    result->bottom = bottom;
    result->roots = roots;
}

void er_algebraic_set(algebraic *result, const algebraic *a)
{
    mpq_set(result->low, a->low);
    mpq_set(result->high, a->high);
    set_history(result, a->top, a->bottom, a->roots);
}

static double bit_length(const mpz_t integer)
{
    return (double)mpz_sizeinbase(integer, 2);
}

void er_algebraic_pin(algebraic *number)
{
    mpq_set(number->high, number->low);
    set_history(number, bit_length(mpq_numref(number->low)), bit_length(mpq_denref(number->low)), 0);
}

/* Rounds one end outward, taking its square root first if asked. */
static void round_end(mpq_ptr end, bool root, mpfr_rnd_t direction, mpfr_prec_t precision)
{
    mpfr_t rounded;
    mpfr_init2(rounded, precision);
    mpfr_set_q(rounded, end, direction);
    if (root)
        mpfr_sqrt(rounded, rounded, direction);
    mpfr_get_q(end, rounded);
    mpfr_clear(rounded);
}

/* Whether the enclosure is too narrow to hold both the integer n and a different number with this history.
 * A nonzero algebraic integer of degree d has a norm of at least 1, so |U - nL| is at least its bound to the
 * power 1 - d; and d is at most 2 to the number of square roots. */
static bool must_equal(const algebraic *number, const mpz_t n)
{
    double degree = ldexp(1, __builtin_popcountll(number->roots));
    double top = fmax(number->top, number->bottom + bit_length(n)) + 1;
    mpq_t width;
    mpq_init(width);
    mpq_sub(width, number->high, number->low);
    double known_bits = bit_length(mpq_denref(width)) - bit_length(mpq_numref(width)) - 2;
    mpq_clear(width);
    return known_bits > number->bottom + (degree - 1) * top;
}

/* Finishes an operation: keeps the ends short, and recognises a rational or an integer. */
static void tidy(algebraic *number, const algebraic_context *context)
{
    if (mpq_equal(number->low, number->high)) {
        er_algebraic_pin(number);
        return;
    }
    round_end(number->low, false, MPFR_RNDD, context->precision);
    round_end(number->high, false, MPFR_RNDU, context->precision);
    mpz_t inside;
    mpz_init(inside);
    mpz_cdiv_q(inside, mpq_numref(number->low), mpq_denref(number->low));
    if (mpq_cmp_z(number->high, inside) >= 0 && must_equal(number, inside)) {
        mpq_set_z(number->low, inside);
        er_algebraic_pin(number);
    }
    mpz_clear(inside);
}

void er_algebraic_negate(algebraic *result, const algebraic *a)
{
    er_algebraic_set(result, a);
    mpq_neg(result->low, result->low);
    mpq_neg(result->high, result->high);
    mpq_swap(result->low, result->high);
}

void er_algebraic_add(algebraic *result, const algebraic *a, const algebraic *b,
                      const algebraic_context *context)
{
    mpq_add(result->low, a->low, b->low);
    mpq_add(result->high, a->high, b->high);
    set_history(result, fmax(a->top + b->bottom, a->bottom + b->top) + 1, a->bottom + b->bottom,
                a->roots | b->roots);
    tidy(result, context);
}

void er_algebraic_multiply(algebraic *result, const algebraic *a, const algebraic *b,
                           const algebraic_context *context)
{
    mpq_t low, high, corner;
    mpq_inits(low, high, corner, NULL);
    for (int i = 0; i < (a->roots | b->roots ? 4 : 1); i++) {
        mpq_mul(corner, i & 1 ? a->high : a->low, i & 2 ? b->high : b->low);
        if (i == 0 || mpq_cmp(corner, low) < 0)
            mpq_set(low, corner);
        if (i == 0 || mpq_cmp(corner, high) > 0)
            mpq_set(high, corner);
    }
    mpq_swap(result->low, low);
    mpq_swap(result->high, high);
    mpq_clears(low, high, corner, NULL);
    set_history(result, a->top + b->top, a->bottom + b->bottom, a->roots | b->roots);
    tidy(result, context);
}

er_status er_algebraic_sign(int *sign, const algebraic *a)
{
    *sign = mpq_sgn(a->low);
    return *sign == mpq_sgn(a->high) ? ER_OK : ER_UNDECIDED;
}

er_status er_algebraic_invert(algebraic *result, const algebraic *a)
{
    int sign;
    ER_TRY(er_algebraic_sign(&sign, a));
    if (sign == 0)
        return ER_NO_ANSWER;
    mpq_inv(result->low, a->low);
    mpq_inv(result->high, a->high);
    mpq_swap(result->low, result->high);
    set_history(result, a->bottom, a->top, a->roots);
    return ER_OK;
}

er_status er_algebraic_sqrt(algebraic *result, const algebraic *a, algebraic_context *context)
{
    int sign;
    ER_TRY(er_algebraic_sign(&sign, a));
    if (sign < 0)
        return ER_NO_ANSWER;
    er_algebraic_set(result, a);
    mpz_ptr numerator = mpq_numref(result->low), denominator = mpq_denref(result->low);
    if (!a->roots && mpz_perfect_square_p(numerator) && mpz_perfect_square_p(denominator)) {
        mpz_sqrt(numerator, numerator);
        mpz_sqrt(denominator, denominator);
        er_algebraic_pin(result);
        return ER_OK;
    }
    round_end(result->low, true, MPFR_RNDD, context->precision);
    round_end(result->high, true, MPFR_RNDU, context->precision);
    /* sqrt(U/L) = sqrt(UL)/L. Once the bits run out, the degree is taken as too large for any conclusion. */
    uint64_t root = context->roots < 64 ? UINT64_C(1) << context->roots++ : UINT64_MAX;
    set_history(result, (a->top + a->bottom) / 2, a->bottom, a->roots | root);
    tidy(result, context);
    return ER_OK;
}

er_status er_algebraic_round(algebraic *result, const algebraic *a,
                             void (*quotient)(mpz_ptr, mpz_srcptr, mpz_srcptr))
{
    mpz_t low, high;
    mpz_inits(low, high, NULL);
    quotient(low, mpq_numref(a->low), mpq_denref(a->low));
    quotient(high, mpq_numref(a->high), mpq_denref(a->high));
    er_status status = mpz_cmp(low, high) == 0 ? ER_OK : ER_UNDECIDED;
    mpq_set_z(result->low, low);
    er_algebraic_pin(result);
    mpz_clears(low, high, NULL);
    return status;
}
