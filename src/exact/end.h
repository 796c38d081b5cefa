/* The End's functions with nothing wrapped or rounded. Only the game's random table is shared with the
 * emulation. */
#ifndef ER_EXACT_END_H
#define ER_EXACT_END_H

#include <endrings/end.h>
#include <endrings/unit.h>

/* Remembers the islands near its last query, so it belongs to one thread at a time. */
typedef struct er_exact_end er_exact_end;

/* `end` must outlive the result. */
er_status er_exact_end_new(er_exact_end **exact, const er_end *end);
void er_exact_end_free(er_exact_end *exact);

bool er_exact_island(const er_end *end, const mpz_t chunk_x, const mpz_t chunk_z);

/* Every cone is 100 - steepness * sqrt(distance^2) with integers for both, so an exact height is
 * 100 - sqrt(drop) for an integer `drop`, clipped to 20^2 ... 200^2. These return that integer. */
int32_t er_exact_drop(er_exact_end *exact, const mpz_t cell_x, const mpz_t cell_z);
int32_t er_exact_outer_drop(er_exact_end *exact, const mpz_t cell_x, const mpz_t cell_z);
int32_t er_exact_centre_drop(const mpz_t x, const mpz_t z, er_unit unit);

/* The drop behind a block's density, (92 - sqrt(drop)) / 128. */
int32_t er_exact_block_drop(er_exact_end *exact, const mpz_t block_x, const mpz_t block_z);

er_end_biome er_exact_biome(er_exact_end *exact, const mpz_t chunk_x, const mpz_t chunk_z);

#endif
