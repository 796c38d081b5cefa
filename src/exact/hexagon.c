/* The ideal hexagon. */
#include <endrings/hexagon.h>

#include <stdlib.h>

#include "exact/simplex.h"

/* The vertices as (a, b), in units of the limit 2^(bits - 1). */
static const int32_t vertices[6][2] = {{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}};

/* Prints (a + b sqrt n) / 6 times the `power` of the limit in `unit`. */
static er_status print_scaled(char **text, int32_t a, int32_t b, uint32_t n, int32_t power, int32_t bits,
                              er_unit unit, int32_t digits)
{
    er_surd value;
    er_surd_init(value, n);
    er_surd_set_si(value, a, b, 6);
    mpq_t limit;
    mpq_init(limit);
    mpq_set_ui(limit, ER_CHUNK / unit, 1);
    mpq_mul_2exp(limit, limit, (mp_bitcnt_t)bits - 1);
    for (; power > 0; power--)
        er_surd_scale(value, value, limit);
    er_status status = er_real_decimal(text, er_enclose_surd, value, digits);
    mpq_clear(limit);
    er_surd_clear(value);
    return status;
}

er_status er_hexagon_vertex(char **x, char **z, uint32_t vertex, int32_t bits, er_unit unit, int32_t digits)
{
    /* x = a - (a + b) G, with G = (3 - sqrt 3) / 6 */
    int32_t a = vertices[vertex % 6][0], b = vertices[vertex % 6][1], sum = a + b;
    ER_TRY(print_scaled(x, 6 * a - 3 * sum, sum, 3, 1, bits, unit, digits));
    er_status status = print_scaled(z, 6 * b - 3 * sum, sum, 3, 1, bits, unit, digits);
    if (status != ER_OK)
        free(*x);
    return status;
}

er_status er_hexagon_edge_length(char **text, uint32_t edge, int32_t bits, er_unit unit, int32_t digits)
{
    /* Unskewed, a step (a, b) has the squared length 2/3 (a^2 - ab + b^2). */
    const int32_t *from = vertices[edge % 6], *to = vertices[(edge % 6 + 1) % 6];
    int32_t a = to[0] - from[0], b = to[1] - from[1];
    return print_scaled(text, 0, 2, (uint32_t)(6 * (a * a - a * b + b * b)), 1, bits, unit, digits);
}

const char *er_hexagon_edge_equation(uint32_t edge)
{
    static const char *const equations[] = {"a = +limit", "a + b = +limit", "b = +limit",
                                            "a = -limit", "a + b = -limit", "b = -limit"};
    return equations[edge % 6];
}

er_status er_hexagon_area(char **text, int32_t bits, er_unit unit, int32_t digits)
{
    /* Three squares of the limit in (a, b), and unskewing has the determinant 1 / sqrt 3. */
    return print_scaled(text, 0, 6, 3, 2, bits, unit, digits);
}

static bool within_limit(const er_surd value, int32_t bits)
{
    er_surd limit, excess;
    er_surd_init(limit, 3);
    er_surd_init(excess, 3);
    mpz_setbit(mpq_numref(limit->a), (mp_bitcnt_t)bits - 1);
    er_surd_sub(excess, value, limit);
    bool within = er_surd_sign(excess) <= 0;
    er_surd_add(excess, value, limit);
    within = within && er_surd_sign(excess) >= 0;
    er_surd_clear(limit);
    er_surd_clear(excess);
    return within;
}

bool er_hexagon_contains(const mpz_t chunk_x, const mpz_t chunk_z, int32_t bits)
{
    er_exact_place place;
    er_exact_place_init_z(&place, chunk_x, chunk_z);
    bool inside = within_limit(place.skewed_x, bits) && within_limit(place.skewed_z, bits);
    er_surd_add(place.skewed_x, place.skewed_x, place.skewed_z);
    inside = inside && within_limit(place.skewed_x, bits);
    er_exact_place_clear(&place);
    return inside;
}
