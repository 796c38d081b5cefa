/* Builds the tables. */
#include "end/fast/fast.h"

#include <stdlib.h>

#include "base/dispatch.h"

static float distance(int32_t dx, int32_t dz)
{
    return sqrtf((float)(dx * dx + dz * dz));
}

static float cone(int32_t dx, int32_t dz, int32_t steepness_index)
{
    return er_height_of_drop(distance(dx, dz) * (float)(ER_LEAST_STEEPNESS + steepness_index));
}

static void fill_distances(er_end_fast *fast)
{
    const int32_t half = ER_REACH + ER_DISTANCE_PAD;
    for (int32_t dz = 0; dz <= ER_REACH; dz++)
        for (int32_t dx = -half; dx <= half; dx++)
            fast->distances[dz][half + dx] = distance(dx, dz);
}

static void fill_stamps(er_end_fast *fast, int32_t steepness)
{
    fast->reaches[steepness] = (uint8_t)(ER_GREATEST_DROP / (float)(ER_LEAST_STEEPNESS + steepness));
    for (int32_t j = 0; j < ER_BIOME_STAMP_ROWS; j++)
        for (int32_t i = 0; i < ER_BIOME_STAMP_WIDTH; i++) {
            int32_t dx = 2 * (i - ER_BIOME_STAMP_REACH) + 1, dz = 2 * (j - ER_BIOME_STAMP_REACH) + 1;
            fast->biome_stamps[steepness][j][i] = er_biome_stamp(cone(dx, dz, steepness));
        }
    for (int32_t j = 0; j < ER_LAND_STAMP_ROWS; j++)
        for (int32_t i = 0; i < ER_LAND_STAMP_WIDTH; i++)
            fast->land_stamps[steepness][j][i] =
                er_is_land(cone(i - ER_LAND_STAMP_REACH, j - ER_LAND_STAMP_REACH, steepness));
}

static void fill_live_diagonals(er_end_fast *fast)
{
    enum { FINE_BINS = 1 << (ER_BIN_BITS - ER_COARSE_BIN_BITS) };
    for (int32_t k = 0; k < ER_DIAGONALS_NEAR; k++)
        for (size_t coarse = 0; coarse < ER_COUNT(fast->live_diagonals); coarse++) {
            /* Shifted by k diagonals, a coarse bin overlaps one more fine bin than it holds. */
            size_t first = coarse * FINE_BINS + er_phase_bin(er_phase(k), ER_BIN_BITS);
            uint32_t rules = 0;
            for (size_t bin = first; bin <= first + FINE_BINS; bin++)
                rules |= fast->islands.rules[bin % ER_COUNT(fast->islands.rules)];
            fast->live_diagonals[coarse] |= (uint32_t)(rules != 0) << k;
        }
}

static void fill_disc(uint32_t disc[ER_DIAGONALS_NEAR], int32_t cell_x, int32_t cell_z)
{
    for (int32_t k = 0; k < ER_DIAGONALS_NEAR; k++)
        for (int32_t bit = 0; bit <= ER_REACH; bit++) {
            int32_t x = (int32_t)er_first_chunk(cell_x, ER_REACH) + bit;
            int32_t z = (int32_t)er_first_chunk(cell_x + cell_z, ER_DIAGONALS_NEAR - 1) + k - x;
            disc[k] |= (uint32_t)(cone(cell_x - 2 * x, cell_z - 2 * z, 0) > -100) << bit;
        }
}

er_status er_end_fast_new(er_end_fast **fast, const er_end *end, er_cpu cpu, bool scaler)
{
    if (cpu > er_cpu_best())
        return ER_FAIL(ER_INVALID, "this processor cannot run code path number %u", (unsigned)cpu);
    er_end_fast *made = calloc(1, sizeof *made);
    if (!made)
        return ER_OUT_OF_MEMORY();
    enum { FIRST_NAN_CELL = 46341 };
    made->end = end;
    made->kernels = ER_KERNELS_FOR(cpu, er_end_kernels);
    made->cpu = cpu;
    made->scaler = scaler;
    made->nan = er_end_centre_term(end, FIRST_NAN_CELL, 0);
    er_island_table_fill(&made->islands, end);
    fill_distances(made);
    for (int32_t steepness = 0; steepness < ER_STEEPNESSES; steepness++)
        fill_stamps(made, steepness);
    fill_live_diagonals(made);
    for (int32_t parities = 0; parities < 4; parities++)
        fill_disc(made->discs[parities / 2][parities % 2], parities / 2, parities % 2);
    *fast = made;
    return ER_OK;
}

void er_end_fast_free(er_end_fast *fast)
{
    free(fast);
}
