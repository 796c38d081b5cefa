#include "exact/surd.h"

#include <stdbool.h>

void er_surd_init(er_surd x, uint32_t radicand)
{
    mpq_inits(x->a, x->b, NULL);
    mpz_init_set_ui(x->n, radicand);
}

void er_surd_clear(er_surd x)
{
    mpq_clears(x->a, x->b, NULL);
    mpz_clear(x->n);
}

void er_surd_set_si(er_surd x, int32_t a, int32_t b, uint32_t denominator)
{
    mpq_set_si(x->a, a, denominator);
    mpq_set_si(x->b, b, denominator);
    mpq_canonicalize(x->a);
    mpq_canonicalize(x->b);
}

void er_surd_set_q(er_surd x, const mpq_t value)
{
    mpq_set(x->a, value);
    mpq_set_ui(x->b, 0, 1);
}

void er_surd_set_z(er_surd x, const mpz_t value)
{
    mpq_set_z(x->a, value);
    mpq_set_ui(x->b, 0, 1);
}

void er_surd_add(er_surd sum, const er_surd x, const er_surd y)
{
    mpq_add(sum->a, x->a, y->a);
    mpq_add(sum->b, x->b, y->b);
}

void er_surd_sub(er_surd difference, const er_surd x, const er_surd y)
{
    mpq_sub(difference->a, x->a, y->a);
    mpq_sub(difference->b, x->b, y->b);
}

void er_surd_mul(er_surd product, const er_surd x, const er_surd y)
{
    mpq_t a, b, term;
    mpq_inits(a, b, term, NULL);
    mpq_set_z(a, x->n);
    mpq_mul(a, a, x->b);
    mpq_mul(a, a, y->b);
    mpq_mul(term, x->a, y->a);
    mpq_add(a, a, term);
    mpq_mul(b, x->a, y->b);
    mpq_mul(term, x->b, y->a);
    mpq_add(product->b, b, term);
    mpq_swap(product->a, a);
    mpq_clears(a, b, term, NULL);
}

void er_surd_scale(er_surd product, const er_surd x, const mpq_t factor)
{
    mpq_mul(product->a, x->a, factor);
    mpq_mul(product->b, x->b, factor);
}

/* floor(2^shift x); returns whether nothing was dropped. With x = (A + B sqrt n) / D in integers and D > 0,
 * floor(x) = floor((A + floor(B sqrt n)) / D). */
static bool scaled_floor(mpz_t result, const er_surd x, mp_bitcnt_t shift)
{
    mpz_t root, rest;
    mpz_inits(root, rest, NULL);
    mpz_mul(root, mpq_numref(x->b), mpq_denref(x->a));
    mpz_mul_2exp(root, root, shift);
    mpz_mul(root, root, root);
    mpz_mul(root, root, x->n);
    mpz_sqrtrem(root, rest, root);
    bool rational = mpz_sgn(rest) == 0;
    if (mpq_sgn(x->b) < 0) {
        mpz_add_ui(root, root, !rational);
        mpz_neg(root, root);
    }

    mpz_mul(result, mpq_numref(x->a), mpq_denref(x->b));
    mpz_mul_2exp(result, result, shift);
    mpz_add(result, result, root);
    mpz_mul(root, mpq_denref(x->a), mpq_denref(x->b));
    mpz_fdiv_qr(result, rest, result, root);
    bool whole = rational && mpz_sgn(rest) == 0;
    mpz_clears(root, rest, NULL);
    return whole;
}

void er_surd_floor(mpz_t result, const er_surd x)
{
    scaled_floor(result, x, 0);
}

int32_t er_surd_sign(const er_surd x)
{
    mpz_t below;
    mpz_init(below);
    bool whole = scaled_floor(below, x, 0);
    int32_t sign = mpz_sgn(below) == 0 ? !whole : mpz_sgn(below);
    mpz_clear(below);
    return sign;
}

er_status er_enclose_surd(mpq_t low, mpq_t high, const void *number, mpfr_prec_t precision)
{
    const struct er_surd_parts *x = number;
    mpz_set_ui(mpq_denref(low), 1);
    if (mpq_sgn(x->b) == 0 || mpz_perfect_square_p(x->n)) {
        mpz_sqrt(mpq_numref(low), x->n);
        mpq_mul(low, low, x->b);
        mpq_add(low, low, x->a);
        mpq_set(high, low);
        return ER_OK;
    }
    scaled_floor(mpq_numref(low), x, (mp_bitcnt_t)precision);
    mpz_add_ui(mpq_numref(high), mpq_numref(low), 1);
    mpz_set_ui(mpq_denref(high), 1);
    mpq_div_2exp(low, low, (mp_bitcnt_t)precision);
    mpq_div_2exp(high, high, (mp_bitcnt_t)precision);
    return ER_OK;
}
