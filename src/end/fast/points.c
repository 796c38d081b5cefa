/* Scattered points. */
#include "end/fast/fast.h"

static bool island_at(const er_end_fast *fast, int64_t chunk_x, int64_t chunk_z)
{
    er_chunk_box box = er_chunk_box_at(chunk_x, chunk_z, 1, 1);
    er_zone zone = fast->kernels ? box.zone : ER_ZONE_EDGE;
    return zone != ER_ZONE_EMPTY && er_islands_in_run(&fast->islands, zone, box.x, box.z, 1);
}

void er_end_island_points(uint8_t *islands, const er_end_fast *fast, const int64_t *chunk_x,
                          const int64_t *chunk_z, size_t count)
{
    for (size_t i = 0; i < count; i++)
        islands[i] = island_at(fast, chunk_x[i], chunk_z[i]);
}

void er_end_height_points(float *heights, const er_end_fast *fast, const int64_t *cell_x,
                          const int64_t *cell_z, size_t count)
{
    if (fast->kernels)
        fast->kernels->height_points(heights, fast, cell_x, cell_z, count);
    else
        for (size_t i = 0; i < count; i++)
            heights[i] = er_end_scaler_height(fast->end, cell_x[i], cell_z[i]);
}

static er_end_biome reference_biome(const er_end_fast *fast, int64_t chunk_x, int64_t chunk_z)
{
    return fast->scaler ? er_end_scaler_biome(fast->end, chunk_x, chunk_z)
                        : er_end_biome_at(fast->end, java_l2i(chunk_x), java_l2i(chunk_z));
}

void er_end_biome_points(uint8_t *biomes, const er_end_fast *fast, const int64_t *chunk_x,
                         const int64_t *chunk_z, size_t count)
{
    enum { BATCH = 256 };
    for (size_t first = 0; first < count; first += BATCH) {
        size_t size = ER_MIN(count - first, BATCH);
        const int64_t *x = chunk_x + first, *z = chunk_z + first;
        int64_t cell_x[BATCH], cell_z[BATCH];
        float heights[BATCH];
        for (size_t i = 0; i < size; i++) {
            cell_x[i] = er_biome_cell(fast, x[i]);
            cell_z[i] = er_biome_cell(fast, z[i]);
        }
        bool by_height = er_has_biome_kernels(fast);
        if (by_height)
            fast->kernels->height_points(heights, fast, cell_x, cell_z, size);
        for (size_t i = 0; i < size; i++)
            biomes[first + i] = (uint8_t)(by_height && !er_within_radius(x[i], z[i], ER_MAIN_ISLAND_CHUNKS)
                                              ? er_end_biome_of_height(heights[i])
                                              : reference_biome(fast, x[i], z[i]));
    }
}
