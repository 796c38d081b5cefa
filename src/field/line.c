#include "field/line.h"

void er_line_coordinate(mpz_t result, const mpz_t from, const mpz_t to, size_t index, size_t count)
{
    size_t steps = count > 1 ? count - 1 : 1;
    mpz_sub(result, to, from);
    mpz_mul_ui(result, result, 2 * index);
    mpz_add_ui(result, result, steps);
    mpz_fdiv_q_ui(result, result, 2 * steps);
    mpz_add(result, result, from);
}

size_t er_line_count(const mpz_t x0, const mpz_t z0, const mpz_t x1, const mpz_t z1, size_t most)
{
    mpz_t across, down;
    mpz_inits(across, down, NULL);
    mpz_sub(across, x1, x0);
    mpz_sub(down, z1, z0);
    mpz_srcptr longer = mpz_cmpabs(across, down) >= 0 ? across : down;
    size_t count = mpz_cmpabs_ui(longer, most) < 0 ? mpz_get_ui(longer) + 1 : most;
    mpz_clears(across, down, NULL);
    return count;
}
