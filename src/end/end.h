/* The parts of the End's functions, for the fast paths and for explanations. */
#ifndef ER_END_END_H
#define ER_END_END_H

#include <endrings/end.h>

#include "noise/simplex.h"

#define ER_ISLAND_THRESHOLD (-0x1.ccccccp-1) /* the float nearest -0.9 */

enum {
    ER_MAIN_ISLAND_CHUNKS = 64, /* no outer island is centred within this radius */
    ER_ISLAND_WINDOW = 12,      /* the game looks this many chunks each way for islands */
    ER_MAIN_ISLAND_CELLS = 25   /* from this radius on, the centre term is -100 */
};

struct er_end {
    er_simplex simplex;
    int64_t seed;
    er_version version;
    java_floor_rule floor;
    bool int_square; /* the centre term squares an int */
    bool rings;      /* and that square wraps */
    bool floats;     /* ER_FLOAT_DENSITY */
    bool biomes;
};

extern const char *const er_end_biome_names[];

/* How fast an island's cone falls, per cell: from 9 to 21. */
float er_end_steepness(int32_t chunk_x, int32_t chunk_z);

/* The main island's term of the height. */
float er_end_centre_term(const er_end *end, int64_t cell_x, int64_t cell_z);

/* The same by block, in 26.3. */
float er_end_block_centre_term(int32_t block_x, int32_t block_z);

er_end_biome er_end_biome_of_height(float height);

/* x^2 + z^2 in an int. This is the bug that makes the rings. */
static inline int32_t er_end_wrapped_square(int64_t cell_x, int64_t cell_z)
{
    int32_t x = java_l2i(cell_x), z = java_l2i(cell_z);
    return java_iadd(java_imul(x, x), java_imul(z, z));
}

/* Whether x^2 + z^2 <= radius^2, without overflow. */
static inline bool er_within_radius(int64_t x, int64_t z, int32_t radius)
{
    bool near = x >= -radius && x <= radius && z >= -radius && z <= radius;
    return near && x * x + z * z <= (int64_t)radius * radius;
}

#endif
