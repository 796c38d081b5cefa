/* Kernel: heights of scattered cells, from the diagonals within reach that can hold islands. Whether one
 * does is a coin toss, so a batch of points lists its islands first, and has no branch that depends on them.
 */
#ifndef ER_END_FAST_KERNEL_POINTS_H
#define ER_END_FAST_KERNEL_POINTS_H

#include "end/fast/fast.h"

enum { POINT_BATCH = 64 };

/* A cell and the box of chunks within its reach. */
typedef struct {
    int64_t box_x, box_z;
    int32_t x, z; /* the cell, seen from the box */
    float least_drop;
} lookout;

/* Bit k of `islands` is the chunk (k, row - k) of a lookout's box. */
typedef struct {
    uint32_t islands;
    int16_t row;
    uint16_t lookout;
} island_run;

/* Returns the number of runs listed, at most ER_DIAGONALS_NEAR. */
ER_ALWAYS_INLINE size_t look_around(island_run *runs, lookout *from, uint16_t number, const er_end_fast *fast,
                                    int64_t cell_x, int64_t cell_z)
{
    int64_t first_x = er_first_chunk(cell_x, ER_REACH), first_z = er_first_chunk(cell_z, ER_REACH);
    er_chunk_box box = er_chunk_box_at(first_x, first_z, ER_REACH + 1, ER_REACH + 1);
    int32_t x = (int32_t)(cell_x - 2 * first_x), z = (int32_t)(cell_z - 2 * first_z);
    *from = (lookout){box.x, box.z, x, z, ER_GREATEST_DROP};
    if (box.zone == ER_ZONE_EMPTY)
        return 0;
    /* The row at which the first diagonal meets the box's west side. */
    int32_t first_row = (int32_t)er_first_chunk(x + z, ER_DIAGONALS_NEAR - 1);
    const uint32_t *disc = fast->discs[x % 2][z % 2];
    uint32_t live =
        fast->live_diagonals[er_phase_bin(er_phase(box.x + box.z + first_row), ER_COARSE_BIN_BITS)];
    size_t count = 0;
    for (live = box.zone == ER_ZONE_EDGE ? UINT32_MAX : live; live; live &= live - 1) {
        int32_t k = __builtin_ctz(live), row = first_row + k;
        uint64_t islands = er_islands_in_run(&fast->islands, box.zone, box.x, box.z + row, disc[k]);
        runs[count] = (island_run){(uint32_t)islands, (int16_t)row, number};
        count += islands != 0;
    }
    return count;
}

/* Takes one island from each run, and returns the number of runs that have more. */
ER_ALWAYS_INLINE size_t take_islands(island_run *runs, size_t count, lookout *lookouts,
                                     const er_end_fast *fast)
{
    size_t left = 0;
    for (size_t n = 0; n < count; n++) {
        island_run run = runs[n];
        lookout *from = &lookouts[run.lookout];
        int32_t i = __builtin_ctz(run.islands), j = run.row - i;
        float steepness = (float)(ER_LEAST_STEEPNESS + er_steepness_index(from->box_x + i, from->box_z + j));
        float distance = fast->distances[abs(from->z - 2 * j)][ER_REACH + ER_DISTANCE_PAD + from->x - 2 * i];
        from->least_drop = ER_MIN(from->least_drop, distance * steepness);
        run.islands &= run.islands - 1;
        runs[left] = run;
        left += run.islands != 0;
    }
    return left;
}

static void height_batch(float *heights, const er_end_fast *fast, const int64_t *cell_x,
                         const int64_t *cell_z, size_t count)
{
    lookout lookouts[POINT_BATCH];
    island_run runs[POINT_BATCH * ER_DIAGONALS_NEAR];
    size_t points[POINT_BATCH], live = 0, listed = 0;
    for (size_t i = 0; i < count; i++) {
        heights[i] = fast->nan;
        points[live] = i;
        live += (er_end_wrapped_square(cell_x[i], cell_z[i]) >= 0) | !fast->end->rings;
    }
    for (size_t n = 0; n < live; n++)
        listed +=
            look_around(runs + listed, &lookouts[n], (uint16_t)n, fast, cell_x[points[n]], cell_z[points[n]]);
    while (listed > 0)
        listed = take_islands(runs, listed, lookouts, fast);
    for (size_t n = 0; n < live; n++) {
        size_t i = points[n];
        heights[i] = er_height_of_drop(lookouts[n].least_drop);
        if (er_near_a_centre((uint32_t)er_end_wrapped_square(cell_x[i], cell_z[i])))
            heights[i] = java_maxf(heights[i], er_end_centre_term(fast->end, cell_x[i], cell_z[i]));
    }
}

static void height_points(float *heights, const er_end_fast *fast, const int64_t *cell_x,
                          const int64_t *cell_z, size_t count)
{
    for (size_t first = 0; first < count; first += POINT_BATCH)
        height_batch(heights + first, fast, cell_x + first, cell_z + first,
                     ER_MIN(POINT_BATCH, count - first));
}

#endif
