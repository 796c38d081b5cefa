/* Kernel: heights of a tile, by drawing each island's cone. Rounding is monotonic, so the least drop gives
 * the greatest height, and the subtraction from 100 can come last. */
#ifndef ER_END_FAST_KERNEL_CONES_H
#define ER_END_FAST_KERNEL_CONES_H

#include "end/fast/kernel_rings.h"
#include "end/fast/lanes.h"

typedef struct {
    _Alignas(64) float drops[ER_FLOAT_TILE_HEIGHT][ER_TILE_WIDTH + ER_DISTANCE_PAD];
    const er_end_fast *fast;
    er_chunk_box box;
    int32_t x, z; /* the centre of the box's first chunk, in the tile */
    int32_t width, height;
} cone_canvas;

ER_ALWAYS_INLINE void draw_cone(cone_canvas *canvas, int32_t x, int32_t z, uint32_t steepness_index)
{
    const er_end_fast *fast = canvas->fast;
    int32_t reach = fast->reaches[steepness_index];
    int32_t west = ER_MAX(0, x - reach), east = ER_MIN(canvas->width - 1, x + reach);
    int32_t north = ER_MAX(0, z - reach), south = ER_MIN(canvas->height - 1, z + reach);
    float steepness = (float)(ER_LEAST_STEEPNESS + steepness_index);
    if (west > east)
        return;
    for (int32_t i = west / LANES * LANES; i <= east; i += LANES)
        for (int32_t j = north; j <= south; j++) {
            const float *distances = &fast->distances[abs(j - z)][ER_REACH + ER_DISTANCE_PAD + i - x];
            float *drops = &canvas->drops[j][i];
            store_floats(drops, lanes_min(load_floats(drops), load_floats(distances) * steepness));
        }
}

ER_ALWAYS_INLINE void draw_cones(void *context, uint64_t islands, int32_t x, int32_t z)
{
    cone_canvas *canvas = context;
    for (; islands; islands &= islands - 1) {
        int32_t i = x + __builtin_ctzll(islands), j = x + z - i;
        draw_cone(canvas, canvas->x + 2 * i, canvas->z + 2 * j,
                  er_steepness_index(canvas->box.x + i, canvas->box.z + j));
    }
}

static void draw_all_cones(cone_canvas *canvas, const er_end_fast *fast, er_end_window cells)
{
    int64_t x = er_first_chunk(cells.x, ER_REACH), z = er_first_chunk(cells.z, ER_REACH);
    canvas->fast = fast;
    canvas->x = (int32_t)(2 * x - cells.x);
    canvas->z = (int32_t)(2 * z - cells.z);
    canvas->width = (int32_t)cells.width;
    canvas->height = (int32_t)cells.height;
    canvas->box = er_chunk_box_at(x, z, canvas->width / 2 + ER_REACH + 1, canvas->height / 2 + ER_REACH + 1);
    er_islands_visit(&fast->islands, &canvas->box, draw_cones, canvas);
}

static void height_tile(float *heights, size_t stride, const er_end_fast *fast, er_end_window cells)
{
    cone_canvas canvas;
    ring_scan scan;
    ring_scan_start(&scan, fast->end, cells, 1);
    for (size_t row = 0; row < cells.height; row++)
        for (size_t i = 0; i < cells.width; i += LANES)
            store_floats(&canvas.drops[row][i], all_floats(ER_GREATEST_DROP));
    if (!ring_scan_all_nan(&scan))
        draw_all_cones(&canvas, fast, cells);

    floats nan = all_floats(fast->nan);
    int32_t rings = -(int32_t)scan.rings;
    for (size_t row = 0; row < cells.height; row++) {
        float *line = canvas.drops[row];
        for (size_t i = 0; i < cells.width; i += LANES) {
            ints square = (ints)(load_words(&scan.squares[i]) + row_square(&scan, row));
            floats height = 100 - lanes_max(load_floats(line + i), all_floats(ER_LEAST_DROP));
            store_floats(line + i, lanes_select((square < 0) & rings, nan, height));
        }
        if (ring_scan_row(&scan, row))
            for (size_t i = 0; i < cells.width; i++)
                line[i] = java_maxf(line[i], ring_scan_term(&scan, fast->end, i, row));
        memcpy(heights + row * stride, line, cells.width * sizeof *line);
    }
}

#endif
