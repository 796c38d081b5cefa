/* Moving a block of any size. */
#ifndef ER_DENSITY_POSITION_H
#define ER_DENSITY_POSITION_H

#include <endrings/density.h>

/* Moves along an axis by at most 2^40. Without `scaler` the coordinate wraps as an int does. */
void er_position_move(er_position *position, int32_t axis, int64_t blocks, bool scaler);

static inline void er_position_set(er_position *position, int32_t axis, int64_t block)
{
    position->at[axis] = (double)block;
    position->whole[axis] = block;
}

#endif
