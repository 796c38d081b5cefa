#include "end/end.h"

const char *const er_end_biome_names[] = {"the_end", "end_highlands", "end_midlands", "small_end_islands",
                                          "end_barrens"};

const char *er_end_biome_name(er_end_biome biome)
{
    return er_end_biome_names[biome];
}

er_end_biome er_end_biome_of_height(float height)
{
    if (height > 40)
        return ER_END_HIGHLANDS;
    if (height >= 0)
        return ER_END_MIDLANDS;
    /* NaN fails every test, so the void rings are barrens. */
    return height < -20 ? ER_SMALL_END_ISLANDS : ER_END_BARRENS;
}

er_end_biome er_end_biome_at(const er_end *end, int32_t chunk_x, int32_t chunk_z)
{
    if (!end->biomes || er_within_radius(chunk_x, chunk_z, ER_MAIN_ISLAND_CHUNKS))
        return ER_THE_END;
    int32_t cell_x = java_iadd(java_imul(2, chunk_x), 1), cell_z = java_iadd(java_imul(2, chunk_z), 1);
    return er_end_biome_of_height(er_end_height(end, cell_x, cell_z));
}

er_end_biome er_end_scaler_biome(const er_end *end, int64_t chunk_x, int64_t chunk_z)
{
    if (er_within_radius(chunk_x, chunk_z, ER_MAIN_ISLAND_CHUNKS))
        return ER_THE_END;
    return er_end_biome_of_height(er_end_scaler_height(end, 2 * chunk_x + 1, 2 * chunk_z + 1));
}
