/* The rings, exactly, for integers of any width.
 *
 * Boundary n >= 1 is the circle on which x^2 + z^2 = n 2^(bits - 1), in cells. Void starts at odd n and
 * terrain at even n. Everywhere `bits` must pass er_bits_check. */
#ifndef ENDRINGS_RINGS_H
#define ENDRINGS_RINGS_H

#include <endrings/game.h>
#include <endrings/unit.h>

ER_BEGIN_DECLS

/* ER_INVALID, naming the releases that have rings, unless this one does. */
er_status er_rings_check_version(er_version version);

/* The radius of boundary n, and the distance from it to the next, as er_real_decimal gives them.
 * ER_INVALID if n is negative. */
er_status er_ring_radius(char **text, const mpz_t n, int32_t bits, er_unit unit, int32_t digits);
er_status er_ring_width(char **text, const mpz_t n, int32_t bits, er_unit unit, int32_t digits);

/* The first cell on an axis at or past boundary n >= 0. */
void er_ring_cell(mpz_t cell, const mpz_t n, int32_t bits);

/* Going outward along z = 0, the first block column on each side that the ring from boundary n empties
 * (odd n) or that has terrain again (even n). False if the ring is too thin to have one. */
bool er_ring_columns(mpz_t positive_x, mpz_t negative_x, const mpz_t n, int32_t bits);

/* How many boundaries lie within the distance of (x, z) from the origin, one through that point included. */
void er_ring_index(mpz_t n, const mpz_t x, const mpz_t z, er_unit unit, int32_t bits);

/* Whether the cell's x^2 + z^2 wraps to a negative number. */
bool er_ring_nan(const mpz_t cell_x, const mpz_t cell_z, int32_t bits);

/* Whether any corner of the block column's cell does, which empties the column. */
bool er_ring_void(const mpz_t block_x, const mpz_t block_z, int32_t bits);

ER_END_DECLS

#endif
