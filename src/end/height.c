/* The height is the highest of a field of cones: the main island's and one for each outer island. */
#include "end/end.h"

/* NaN passes through. */
static float cone(float distance_squared, float steepness)
{
    float height = 100 - sqrtf(distance_squared) * steepness;
    return height < -100 ? -100 : height > 80 ? 80 : height;
}

static float float_square(float x, float z)
{
    return x * x + z * z;
}

float er_end_centre_term(const er_end *end, int64_t cell_x, int64_t cell_z)
{
    if (end->floats)
        return er_end_block_centre_term(java_l2i(java_lmul(8, cell_x)), java_l2i(java_lmul(8, cell_z)));
    if (end->rings)
        return cone((float)er_end_wrapped_square(cell_x, cell_z), 8);
    /* The fix rounds the exact square once and the old versions round each step, but both are exact below
     * 2^24, and from 625 on the cone is flat. */
    return cone(float_square((float)cell_x, (float)cell_z), 8);
}

float er_end_block_centre_term(int32_t block_x, int32_t block_z)
{
    return cone(float_square((float)block_x, (float)block_z), 1);
}

static float outer_term(const er_end *end, int64_t cell_x, int64_t cell_z)
{
    /* Narrowing after the division is all that the mod changes. */
    int32_t chunk_x = java_l2i(cell_x / 2), chunk_z = java_l2i(cell_z / 2);
    int32_t offset_x = (int32_t)(cell_x % 2), offset_z = (int32_t)(cell_z % 2);
    float height = -100;
    for (int32_t a = -ER_ISLAND_WINDOW; a <= ER_ISLAND_WINDOW; a++)
        for (int32_t b = -ER_ISLAND_WINDOW; b <= ER_ISLAND_WINDOW; b++) {
            int32_t x = java_iadd(chunk_x, a), z = java_iadd(chunk_z, b);
            if (!er_end_island(end, x, z))
                continue;
            float square = float_square((float)(offset_x - 2 * a), (float)(offset_z - 2 * b));
            height = java_maxf(height, cone(square, er_end_steepness(x, z)));
        }
    return height;
}

float er_end_outer_height(const er_end *end, int32_t cell_x, int32_t cell_z)
{
    return outer_term(end, cell_x, cell_z);
}

float er_end_scaler_height(const er_end *end, int64_t cell_x, int64_t cell_z)
{
    return java_maxf(er_end_centre_term(end, cell_x, cell_z), outer_term(end, cell_x, cell_z));
}

float er_end_height(const er_end *end, int32_t cell_x, int32_t cell_z)
{
    return er_end_scaler_height(end, cell_x, cell_z);
}

double er_end_scaler_density(const er_end *end, int64_t block_x, int64_t block_z)
{
    return ((double)er_end_scaler_height(end, block_x / 8, block_z / 8) - 8) / 128;
}

double er_end_density(const er_end *end, int32_t block_x, int32_t block_z)
{
    if (!end->floats)
        return er_end_scaler_density(end, block_x, block_z);
    float main_island = (er_end_block_centre_term(block_x, block_z) - 8) * 0x1p-7f;
    return java_maxf(main_island, (outer_term(end, block_x / 8, block_z / 8) - 8) / 128);
}
