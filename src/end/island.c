/* Where the outer islands are, and how steep. */
#include "end/end.h"

double er_end_simplex(const er_end *end, int32_t chunk_x, int32_t chunk_z)
{
    double value = er_simplex_value(&end->simplex, chunk_x, chunk_z, end->floor);
    return end->floats ? (float)value : value;
}

bool er_end_in_hexagon(const er_end *end, int32_t chunk_x, int32_t chunk_z)
{
    er_simplex_place place = er_simplex_locate(chunk_x, chunk_z, end->floor);
    return er_simplex_fits(&place, end->floor);
}

bool er_end_island(const er_end *end, int32_t chunk_x, int32_t chunk_z)
{
    int64_t square = java_ladd(java_lmul(chunk_x, chunk_x), java_lmul(chunk_z, chunk_z));
    return square > ER_MAIN_ISLAND_CHUNKS * ER_MAIN_ISLAND_CHUNKS &&
           er_end_simplex(end, chunk_x, chunk_z) < ER_ISLAND_THRESHOLD;
}

float er_end_steepness(int32_t chunk_x, int32_t chunk_z)
{
    /* In floats on purpose: their rounding changes the result from chunk 4879 on. */
    return fmodf(fabsf((float)chunk_x) * 3439 + fabsf((float)chunk_z) * 147, 13) + 9;
}
