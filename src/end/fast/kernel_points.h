/* Kernel: heights of scattered cells, from the few diagonals within reach that can hold islands. */
#ifndef ER_END_FAST_KERNEL_POINTS_H
#define ER_END_FAST_KERNEL_POINTS_H

#include "end/fast/fast.h"

ER_ALWAYS_INLINE float least_drop(const er_end_fast *fast, int64_t cell_x, int64_t cell_z)
{
    int64_t first_x = er_first_chunk(cell_x, ER_REACH), first_z = er_first_chunk(cell_z, ER_REACH);
    er_chunk_box box = er_chunk_box_at(first_x, first_z, ER_REACH + 1, ER_REACH + 1);
    if (box.zone == ER_ZONE_EMPTY)
        return ER_GREATEST_DROP;
    /* The cell, seen from the box, and the row at which the first diagonal meets the box's west side. */
    int32_t x = (int32_t)(cell_x - 2 * first_x), z = (int32_t)(cell_z - 2 * first_z);
    int32_t first_row = (int32_t)er_first_chunk(x + z, ER_DIAGONALS_NEAR - 1);
    const uint32_t *disc = fast->discs[x % 2][z % 2];
    uint32_t live =
        fast->live_diagonals[er_phase_bin(er_phase(box.x + box.z + first_row), ER_COARSE_BIN_BITS)];

    float least = ER_GREATEST_DROP;
    for (live = box.zone == ER_ZONE_EDGE ? UINT32_MAX : live; live; live &= live - 1) {
        int32_t k = __builtin_ctz(live), row = first_row + k;
        uint64_t islands = er_islands_in_run(&fast->islands, box.zone, box.x, box.z + row, disc[k]);
        for (; islands; islands &= islands - 1) {
            int32_t i = __builtin_ctzll(islands), j = row - i;
            float steepness = (float)(ER_LEAST_STEEPNESS + er_steepness_index(box.x + i, box.z + j));
            float drop = fast->distances[abs(z - 2 * j)][ER_REACH + ER_DISTANCE_PAD + x - 2 * i] * steepness;
            least = ER_MIN(least, drop);
        }
    }
    return least;
}

static void height_points(float *heights, const er_end_fast *fast, const int64_t *cell_x,
                          const int64_t *cell_z, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        int32_t square = er_end_wrapped_square(cell_x[i], cell_z[i]);
        if (square < 0 && fast->end->rings) {
            heights[i] = fast->nan;
            continue;
        }
        heights[i] = er_height_of_drop(least_drop(fast, cell_x[i], cell_z[i]));
        if (er_near_a_centre((uint32_t)square))
            heights[i] = java_maxf(heights[i], er_end_centre_term(fast->end, cell_x[i], cell_z[i]));
    }
}

#endif
