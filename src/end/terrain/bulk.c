/* Windows and scattered points. */
#include "end/terrain/terrain.h"

/* One of the two arrays is NULL. */
typedef struct {
    int8_t *surfaces;
    er_end_column *columns;
    size_t stride;
} results;

static void reference_window(results to, size_t first, const er_end_terrain *terrain, er_end_window blocks)
{
    int64_t end_x = blocks.x + (int64_t)blocks.width, end_z = blocks.z + (int64_t)blocks.height;
    for (int64_t cell_z = java_floor_div(blocks.z, 8); 8 * cell_z < end_z; cell_z++)
        for (int64_t cell_x = java_floor_div(blocks.x, 8); 8 * cell_x < end_x; cell_x++) {
            er_end_pillar pillars[4];
            for (int32_t k = 0; k < 4; k++)
                er_end_pillar_of_cell(&pillars[k], terrain, cell_x + k % 2, cell_z + k / 2);
            for (int64_t z = ER_MAX(8 * cell_z, blocks.z); z < ER_MIN(8 * cell_z + 8, end_z); z++)
                for (int64_t x = ER_MAX(8 * cell_x, blocks.x); x < ER_MIN(8 * cell_x + 8, end_x); x++) {
                    er_end_column column = er_end_column_between(terrain, pillars, (int32_t)(x - 8 * cell_x),
                                                                 (int32_t)(z - 8 * cell_z));
                    size_t index = first + (size_t)(z - blocks.z) * to.stride + (size_t)(x - blocks.x);
                    if (to.columns)
                        to.columns[index] = column;
                    else
                        to.surfaces[index] = er_end_column_surface(&column, terrain, x, z);
                }
        }
}

static er_status fill_points(results to, const er_end_terrain *terrain, const int64_t *block_x,
                             const int64_t *block_z, size_t count)
{
    for (size_t i = 0; i < count; i++)
        reference_window(to, i, terrain, (er_end_window){block_x[i], block_z[i], 1, 1});
    return ER_OK;
}

er_status er_end_surface_window(int8_t *surfaces, size_t stride, const er_end_terrain *terrain,
                                er_end_window blocks)
{
    reference_window((results){.surfaces = surfaces, .stride = stride}, 0, terrain, blocks);
    return ER_OK;
}

er_status er_end_column_window(er_end_column *columns, size_t stride, const er_end_terrain *terrain,
                               er_end_window blocks)
{
    reference_window((results){.columns = columns, .stride = stride}, 0, terrain, blocks);
    return ER_OK;
}

er_status er_end_surface_points(int8_t *surfaces, const er_end_terrain *terrain, const int64_t *block_x,
                                const int64_t *block_z, size_t count)
{
    return fill_points((results){.surfaces = surfaces}, terrain, block_x, block_z, count);
}

er_status er_end_column_points(er_end_column *columns, const er_end_terrain *terrain, const int64_t *block_x,
                               const int64_t *block_z, size_t count)
{
    return fill_points((results){.columns = columns}, terrain, block_x, block_z, count);
}
