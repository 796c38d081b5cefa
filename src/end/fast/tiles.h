/* Cutting a window into tiles. */
#ifndef ER_END_FAST_TILES_H
#define ER_END_FAST_TILES_H

#include <endrings/end_fast.h>

#include "base/base.h"

typedef struct {
    er_end_window whole;
    size_t width, height; /* of a full tile */
    size_t column, row;   /* where the current tile begins, within the whole */
    er_end_window tile;
} er_tiling;

static inline er_tiling er_tiling_of(er_end_window whole, size_t width, size_t height)
{
    return (er_tiling){.whole = whole, .width = width, .height = height};
}

/* Moves to the first or next tile, if there is one. */
static inline bool er_tiling_next(er_tiling *t)
{
    t->column += t->tile.width;
    if (t->column == t->whole.width) {
        t->column = 0;
        t->row += t->tile.height;
    }
    t->tile = (er_end_window){t->whole.x + (int64_t)t->column, t->whole.z + (int64_t)t->row,
                              ER_MIN(t->width, t->whole.width - t->column),
                              ER_MIN(t->height, t->whole.height - t->row)};
    return t->tile.width > 0 && t->tile.height > 0;
}

/* The index of the current tile's first result. */
static inline size_t er_tiling_offset(const er_tiling *t, size_t stride)
{
    return t->row * stride + t->column;
}

#endif
