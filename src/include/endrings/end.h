/* The End as the game computes it, bit for bit. This is the plain reference for every faster path.
 *
 * A cell is 8 x 8 blocks and a chunk 16 x 16; +x is east and +z south. Functions that take 32-bit
 * coordinates are the game's. The er_end_scaler_ functions are the UltimateScaler mod's, which divides a
 * coordinate of any size before it narrows it. docs/end.md has the formulas. */
#ifndef ENDRINGS_END_H
#define ENDRINGS_END_H

#include <endrings/game.h>

#include <gmp.h>

ER_BEGIN_DECLS

/* Immutable once made, so threads may share one. */
typedef struct er_end er_end;

typedef enum {
    ER_THE_END,
    ER_END_HIGHLANDS,
    ER_END_MIDLANDS,
    ER_SMALL_END_ISLANDS,
    ER_END_BARRENS
} er_end_biome;

/* With `fix_rings` the distance from the centre is squared without overflow, as Paper does.
 * ER_INVALID for an unknown version. */
er_status er_end_new(er_end **end, int64_t seed, er_version version, bool fix_rings);
void er_end_free(er_end *end);

/* The noise that places islands. In 26.3 it is rounded to a float. */
double er_end_simplex(const er_end *end, int32_t chunk_x, int32_t chunk_z);

/* Whether that noise is sampled without overflow. */
bool er_end_in_hexagon(const er_end *end, int32_t chunk_x, int32_t chunk_z);

/* Whether an outer island is centred on the chunk. */
bool er_end_island(const er_end *end, int32_t chunk_x, int32_t chunk_z);

/* The island height, from -100 to 80, or NaN in a void ring. In 26.3 it is defined for cells whose blocks
 * fit 32 bits. */
float er_end_height(const er_end *end, int32_t cell_x, int32_t cell_z);

/* The height from the outer islands alone, which is never NaN. */
float er_end_outer_height(const er_end *end, int32_t cell_x, int32_t cell_z);

/* The island density, (height - 8) / 128, which the game has from 1.18. */
double er_end_density(const er_end *end, int32_t block_x, int32_t block_z);

/* The biome that generation stores, before any per-block jitter. */
er_end_biome er_end_biome_at(const er_end *end, int32_t chunk_x, int32_t chunk_z);

/* The biome's id without "minecraft:". */
const char *er_end_biome_name(er_end_biome biome);

/* Whether the height is NaN. This and the next hold for the game and for the mod. */
bool er_end_nan(const er_end *end, int64_t cell_x, int64_t cell_z);

/* Whether a ring empties the column: one NaN corner spoils the whole cell that is interpolated from it. */
bool er_end_void(const er_end *end, int64_t block_x, int64_t block_z);

/* A coordinate of any size and unit, as one below 2^41 at which every function here that takes 64-bit
 * coordinates gives the same result. */
int64_t er_end_scaler_fold(const mpz_t coordinate);

/* For the versions that have rings (1.14 to 26.2) and coordinates below 2^61. Where those fit the game's
 * arithmetic the results are the game's. For the simplex noise, the mod wraps a chunk to 32 bits. */
float er_end_scaler_height(const er_end *end, int64_t cell_x, int64_t cell_z);
double er_end_scaler_density(const er_end *end, int64_t block_x, int64_t block_z);
er_end_biome er_end_scaler_biome(const er_end *end, int64_t chunk_x, int64_t chunk_z);

ER_END_DECLS

#endif
