#include "end/terrain/patch.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

static size_t aligned(size_t bytes)
{
    return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

er_patch *er_patch_new(const er_end_terrain *terrain, bool with_solids)
{
    const er_terrain_kernels *kernels = er_terrain_kernels_of(terrain->fast->cpu);
    size_t scratch = aligned(sizeof(er_patch)), cells = scratch + aligned(kernels->scratch_size);
    size_t cell_size = with_solids ? sizeof(er_cell_solids) : sizeof(er_cell_surfaces);
    er_patch *patch = aligned_alloc(ALIGNMENT, cells + ER_PATCH_CORNERS * cell_size);
    if (!patch)
        return NULL;
    void *results = (char *)patch + cells;
    memset(patch->x, 0, sizeof patch->x); /* vectors read past the last corner */
    patch->kernels = kernels;
    patch->scratch = (char *)patch + scratch;
    patch->surfaces = with_solids ? NULL : results;
    patch->solids = with_solids ? results : NULL;
    return patch;
}

bool er_cells_are_tame(const er_end_terrain *terrain, er_end_window cells)
{
    enum { FAR_LANDS_CELL = 1568852 }; /* the last with 171.103 * 8 * cell + 256 < 2^31 */
    /* Under the scaler model, rounding moves a corner by under a tenth of any broad lattice's cell. */
    int64_t limit = !terrain->noise.rules.wrap ? FAR_LANDS_CELL
                    : terrain->fast->scaler    ? INT64_C(1) << 48
                                               : INT32_MAX / ER_CELL_WIDTH;
    return ER_MIN(cells.x, cells.z) >= -limit &&
           ER_MAX(cells.x + (int64_t)cells.width, cells.z + (int64_t)cells.height) <= limit;
}

static void place_corners(er_patch *patch, const er_end_terrain *terrain, er_end_window corners)
{
    enum { FEW = 8 }; /* heights that are quicker as points than as a window */
    int64_t x[ER_PATCH_CORNERS], z[ER_PATCH_CORNERS];
    size_t first = patch->size, count = 0;
    for (size_t row = 0; row < corners.height; row++)
        for (size_t i = 0; i < corners.width; i++, count++) {
            x[count] = row ? x[i] : er_corner_cell(terrain, corners.x + (int64_t)i);
            z[count] = i ? z[count - 1] : er_corner_cell(terrain, corners.z + (int64_t)row);
            patch->x[first + count] = (double)(ER_CELL_WIDTH * x[count]);
            patch->z[first + count] = (double)(ER_CELL_WIDTH * z[count]);
        }
    patch->size += count;
    if (patch->tame && count > FEW)
        er_end_height_window(patch->heights + first, corners.width, terrain->fast, corners);
    else
        er_end_height_points(patch->heights + first, terrain->fast, x, z, count);
}

void er_patch_add(er_patch *patch, const er_end_terrain *terrain, er_end_window cells)
{
    size_t first = patch->size;
    place_corners(patch, terrain, (er_end_window){cells.x, cells.z, cells.width + 1, cells.height + 1});
    size_t last = patch->size - 1, live = first;
    double reach = ER_MAX(er_larger_size(patch->x[first], patch->x[last]),
                          er_larger_size(patch->z[first], patch->z[last]));
    patch->reach = ER_MAX(patch->reach, reach);
    while (live < patch->size && isnan(patch->heights[live]))
        live++;
    if (patch->tame && live < patch->size) /* the bounds of void cells are never read */
        patch->kernels->bound(patch, terrain, first, cells.height + 1);
}
