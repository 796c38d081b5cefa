/* Where the lattice indices fit. Along a row i, j and i + j never fall, even in doubles, so each end of the
 * row is found by bisection. */
#include <endrings/hexagon.h>

#include "exact/simplex.h"
#include "java/version.h"

#define TOO_LOW 1u
#define TOO_HIGH 2u

typedef struct lattice_row lattice_row;
struct lattice_row {
    /* The indices before they are squeezed into an integer type. */
    void (*indices)(mpz_t i, mpz_t j, const mpz_t x, const lattice_row *row);
    mpz_srcptr z;
    int32_t bits;
    java_floor_rule rule;
};

static void exact_indices(mpz_t i, mpz_t j, const mpz_t x, const lattice_row *row)
{
    er_exact_place place;
    er_exact_place_init_z(&place, x, row->z);
    mpz_swap(i, place.i);
    mpz_swap(j, place.j);
    er_exact_place_clear(&place);
}

static double unbounded_floor(double v, java_floor_rule rule)
{
    return rule == JAVA_FLOOR_LOW && v <= 0 ? ceil(v) - 1 : floor(v);
}

static void game_indices(mpz_t i, mpz_t j, const mpz_t x, const lattice_row *row)
{
    er_simplex_place place = er_simplex_locate(mpz_get_d(x), mpz_get_d(row->z), row->rule);
    mpz_set_d(i, unbounded_floor(place.skewed_x, row->rule));
    mpz_set_d(j, unbounded_floor(place.skewed_z, row->rule));
}

static uint32_t overflow_of(const mpz_t value, int32_t bits)
{
    mpz_t high_part;
    mpz_init(high_part);
    mpz_fdiv_q_2exp(high_part, value, (mp_bitcnt_t)bits - 1);
    uint32_t found = mpz_sgn(high_part) > 0 ? TOO_HIGH : mpz_cmp_si(high_part, -1) < 0 ? TOO_LOW : 0;
    mpz_clear(high_part);
    return found;
}

static uint32_t overflows_at(const mpz_t x, const lattice_row *row)
{
    mpz_t i, j;
    mpz_inits(i, j, NULL);
    row->indices(i, j, x, row);
    uint32_t found = overflow_of(i, row->bits) | overflow_of(j, row->bits);
    mpz_add(i, i, j);
    found |= overflow_of(i, row->bits);
    mpz_clears(i, j, NULL);
    return found;
}

/* The last x in [-2^bits, 2^bits) that is still too low, or not yet too high. */
static void last_before_change(mpz_t x, const lattice_row *row, uint32_t kind)
{
    mpz_t next;
    mpz_init(next);
    mpz_set_si(x, -1);
    mpz_mul_2exp(x, x, (mp_bitcnt_t)row->bits);
    for (int32_t bit = row->bits; bit >= 0; bit--) {
        mpz_set_ui(next, 0);
        mpz_setbit(next, (mp_bitcnt_t)bit);
        mpz_add(next, next, x);
        if (((overflows_at(next, row) & kind) != 0) == (kind == TOO_LOW))
            mpz_swap(x, next);
    }
    mpz_clear(next);
}

static bool find_ends(mpz_t first_x, mpz_t last_x, const lattice_row *row)
{
    last_before_change(first_x, row, TOO_LOW);
    mpz_add_ui(first_x, first_x, 1);
    last_before_change(last_x, row, TOO_HIGH);
    return mpz_cmp(first_x, last_x) <= 0;
}

bool er_hexagon_fits(const mpz_t chunk_x, const mpz_t chunk_z, int32_t bits)
{
    return !overflows_at(chunk_x, &(lattice_row){.indices = exact_indices, .z = chunk_z, .bits = bits});
}

bool er_hexagon_row(mpz_t first_x, mpz_t last_x, const mpz_t chunk_z, int32_t bits)
{
    return find_ends(first_x, last_x, &(lattice_row){.indices = exact_indices, .z = chunk_z, .bits = bits});
}

bool er_hexagon_game_row(mpz_t first_x, mpz_t last_x, int32_t chunk_z, er_version version)
{
    mpz_t z;
    mpz_init_set_si(z, chunk_z);
    bool found = find_ends(first_x, last_x, &(lattice_row){game_indices, z, 32, er_version_floor(version)});
    mpz_clear(z);
    return found;
}
