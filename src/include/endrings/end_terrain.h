/* The End's blocks after the noise stage, from 1.19, bit for bit and without a data pack: end stone or air,
 * with no small islands, pillars or other features.
 *
 * Every function runs on the calling thread. docs/fast-paths.md says how they work. */
#ifndef ENDRINGS_END_TERRAIN_H
#define ENDRINGS_END_TERRAIN_H

#include <endrings/end_fast.h>

/* Terrain is generated for 0 <= y < ER_END_TERRAIN_HEIGHT. */
#define ER_END_TERRAIN_HEIGHT 128

/* The surfaces of columns with no solid block. */
#define ER_END_SURFACE_NONE (-1)
#define ER_END_SURFACE_VOID (-2) /* a ring has emptied it, as er_end_void says */

ER_BEGIN_DECLS

/* Immutable once made, so threads may share one. */
typedef struct er_end_terrain er_end_terrain;

/* The block at height y is solid if bit y % 64 of solid[y / 64] is set. */
typedef struct {
    uint64_t solid[ER_END_TERRAIN_HEIGHT / 64];
} er_end_column;

/* The terrain of the world, model and code path of `fast`, which must outlive it. `no_wrap` removes the
 * noises' wrap at 2^25, which brings back the Far Lands. ER_INVALID before 1.19, and for the scaler model in
 * a release without rings. */
er_status er_end_terrain_new(er_end_terrain **terrain, const er_end_fast *fast, bool no_wrap);
void er_end_terrain_free(er_end_terrain *terrain);

/* Dense windows and scattered points, as in <endrings/end_fast.h> but counting blocks: coordinates must fit
 * 32 bits, or under the scaler model be below 2^61 in size. A surface is the greatest solid y, or one of the
 * two values above. They fail only with ER_NO_MEMORY.
 *
 * Windows of 256 x 256 that begin at multiples of 8 run at full speed, and a point costs as much as several
 * hundred of their columns. In the Far Lands, and beyond 2^51, every path is nearly as slow as the reference.
 */
er_status er_end_surface_window(int8_t *surfaces, size_t stride, const er_end_terrain *terrain,
                                er_end_window blocks);
er_status er_end_column_window(er_end_column *columns, size_t stride, const er_end_terrain *terrain,
                               er_end_window blocks);
er_status er_end_surface_points(int8_t *surfaces, const er_end_terrain *terrain, const int64_t *block_x,
                                const int64_t *block_z, size_t count);
er_status er_end_column_points(er_end_column *columns, const er_end_terrain *terrain, const int64_t *block_x,
                               const int64_t *block_z, size_t count);

/* One column and its surface, by the plain reference; either result may be NULL. The noise has no period, so
 * er_end_scaler_fold does not apply to terrain. ER_INVALID for a coordinate beyond 32 bits without the scaler
 * model, ER_LIMIT for one that is too large for a double. */
er_status er_end_column_at(er_end_column *column, int8_t *surface, const er_end_terrain *terrain,
                           const mpz_t block_x, const mpz_t block_z);

/* False for any y outside the terrain. */
bool er_end_column_solid(const er_end_column *column, int64_t y);

/* Finds the lowest unbroken run of solid blocks with y >= `from`, as low <= y <= high. False if there is
 * none. To list them all, start from 0 and go on from high + 1. */
bool er_end_column_run(int32_t *low, int32_t *high, const er_end_column *column, int32_t from);

ER_END_DECLS

#endif
