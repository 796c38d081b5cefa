/* The entry of a multi-noise source that lies nearest a climate. */
#ifndef ER_TERRAIN_NEAREST_H
#define ER_TERRAIN_NEAREST_H

#include "terrain/terrain.h"

typedef struct er_box_tree er_box_tree;

/* For count >= 1. The boxes must outlive the tree, which free() frees. */
er_status er_box_tree_new(er_box_tree **tree, const er_climate_box *boxes, size_t count);

/* The first of the nearest boxes. Where the game's sum of squares overflows, that of the least wrapped sum.
 */
size_t er_box_tree_nearest(const er_box_tree *tree, const er_climate climate);

/* A density as a climate value. */
static inline int64_t er_quantize(double value)
{
    return java_d2l((float)value * 10000);
}

/* The square of the distance to a range, wrapping as in the game. */
static inline int64_t er_range_square(er_climate_range range, int64_t value)
{
    int64_t above = java_lsub(value, range.max), below = java_lsub(range.min, value);
    int64_t distance = above > 0 ? above : ER_MAX(below, 0);
    return java_lmul(distance, distance);
}

#endif
