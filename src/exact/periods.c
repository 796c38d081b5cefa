#include <endrings/periods.h>

#include <endrings/hexagon.h>
#include <endrings/rings.h>

#include "base/text.h"

/* Each pattern gives its value at a place as an integer. */

static void wrapped_square(mpz_t value, const mpz_t cell_x, const mpz_t cell_z, int32_t bits)
{
    mpz_mul(value, cell_x, cell_x);
    mpz_addmul(value, cell_z, cell_z);
    er_bits_wrap(value, value, bits);
}

static void ring_nan(mpz_t value, const mpz_t cell_x, const mpz_t cell_z, int32_t bits)
{
    mpz_set_ui(value, er_ring_nan(cell_x, cell_z, bits));
}

static void wrapped_hexagon(mpz_t value, const mpz_t chunk_x, const mpz_t chunk_z, int32_t bits)
{
    er_bits_wrap(value, chunk_x, bits);
    mpz_set_ui(value, er_hexagon_fits(value, chunk_z, bits));
}

static const struct {
    const char *name, *cause, *quantity;
    void (*pattern)(mpz_t value, const mpz_t x, const mpz_t z, int32_t bits);
    er_unit counted_in, quoted_in;
    int32_t halvings; /* the period is 2^(bits - halvings) */
} periods[] = {
    [ER_PERIOD_SQUARE] = {"square", "(x + 2^(W-1))^2 = x^2 modulo 2^W", "the wrapped square", wrapped_square,
                          ER_CELL, ER_CELL, 1},
    [ER_PERIOD_RINGS] = {"rings", "the void follows the wrapped square of the cell", "nan", ring_nan, ER_CELL,
                         ER_BLOCK, 1},
    [ER_PERIOD_HEXAGONS] = {"hexagons", "UltimateScaler narrows the chunk to W bits", "hexagon",
                            wrapped_hexagon, ER_CHUNK, ER_CHUNK, 0},
    [ER_PERIOD_CRYSTAL] = {"crystal", "the islands follow the narrowed chunk", "hexagon", wrapped_hexagon,
                           ER_CHUNK, ER_BLOCK, 0},
};

const char *er_period_name(er_period period)
{
    return periods[period].name;
}

const char *er_period_cause(er_period period)
{
    return periods[period].cause;
}

er_unit er_period_unit(er_period period)
{
    return periods[period].quoted_in;
}

void er_period_length(mpz_t length, er_period period, int32_t bits, er_unit unit)
{
    mpz_ui_pow_ui(length, 2, (uint32_t)(bits - periods[period].halvings));
    er_unit_convert(length, length, periods[period].counted_in, unit);
}

er_status er_period_witness(char **text, er_period period, int32_t bits)
{
    mpz_t x, z, far_x, here, there;
    mpz_inits(x, z, far_x, here, there, NULL);
    er_unit unit = periods[period].counted_in;
    for (uint32_t place = 0; place < 4 && mpz_cmp(here, there) == 0; place++) {
        mpz_set_ui(x, place % 2);
        mpz_set_ui(z, place / 2);
        er_period_length(far_x, period, bits, unit);
        mpz_fdiv_q_2exp(far_x, far_x, 1);
        mpz_add(far_x, far_x, x);
        periods[period].pattern(here, x, z, bits);
        periods[period].pattern(there, far_x, z, bits);
    }
    er_status status;
    if (mpz_cmp(here, there) == 0)
        status = ER_FAIL(ER_UNDECIDED, "no witness found for %s", periods[period].name);
    else
        status = er_sprintf(text, "%s is %Zd at %s (%Zd, %Zd) but %Zd at (%Zd, %Zd)",
                            periods[period].quantity, here, er_unit_name(unit), x, z, there, far_x, z);
    mpz_clears(x, z, far_x, here, there, NULL);
    return status;
}
