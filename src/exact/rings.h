#ifndef ER_EXACT_RINGS_H
#define ER_EXACT_RINGS_H

#include <endrings/rings.h>

#include "exact/surd.h"

/* Initialises `radius` to that of boundary n + ahead. */
void er_init_ring_radius(er_surd radius, const mpz_t n, uint32_t ahead, int32_t bits, er_unit unit);

/* Corner 0 to 3 of the cell in which a block column is interpolated. */
void er_cell_corner(mpz_t cell_x, mpz_t cell_z, const mpz_t block_x, const mpz_t block_z, uint32_t corner);

#endif
