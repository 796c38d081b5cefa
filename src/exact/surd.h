/* Numbers a + b sqrt(n), with a and b rational. Signs and floors are decided exactly, ties included. */
#ifndef ER_EXACT_SURD_H
#define ER_EXACT_SURD_H

#include <endrings/real.h>

typedef struct er_surd_parts {
    mpq_t a, b;
    mpz_t n;
} er_surd[1];

/* Zero, with this radicand. */
void er_surd_init(er_surd x, uint32_t radicand);
void er_surd_clear(er_surd x);

/* x = (a + b sqrt n) / denominator */
void er_surd_set_si(er_surd x, int32_t a, int32_t b, uint32_t denominator);
void er_surd_set_q(er_surd x, const mpq_t value);
void er_surd_set_z(er_surd x, const mpz_t value);

/* All operands have one radicand. A result may share storage with an input. */
void er_surd_add(er_surd sum, const er_surd x, const er_surd y);
void er_surd_sub(er_surd difference, const er_surd x, const er_surd y);
void er_surd_mul(er_surd product, const er_surd x, const er_surd y);
void er_surd_scale(er_surd product, const er_surd x, const mpq_t factor);

int32_t er_surd_sign(const er_surd x);
void er_surd_floor(mpz_t result, const er_surd x);

/* The er_enclosure of an er_surd. */
er_status er_enclose_surd(mpq_t low, mpq_t high, const void *number, mpfr_prec_t precision);

#endif
