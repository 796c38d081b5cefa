/* Kernel: the main island's term along the rows of a tile. It is NaN, or -100, or very rarely higher. */
#ifndef ER_END_FAST_KERNEL_RINGS_H
#define ER_END_FAST_KERNEL_RINGS_H

#include <string.h>

#include "end/fast/fast.h"

/* Unit i of the tile is sampled at cell `step` * (x + i) + `step` - 1: 1 for cells and 2 for chunks. */
typedef struct {
    er_end_window tile;
    int32_t step;
    bool rings;
    int64_t least, greatest;         /* of the squares below, before they wrap */
    uint32_t squares[ER_TILE_WIDTH]; /* of each column's cell */
    uint8_t nans[ER_TILE_WIDTH];     /* of the row last scanned, 1 or 0 */
} ring_scan;

static inline int64_t sampled_cell(int32_t step, int64_t first, size_t index)
{
    return step * (first + (int64_t)index) + step - 1;
}

static void ring_scan_start(ring_scan *scan, const er_end *end, er_end_window tile, int32_t step)
{
    int64_t first = java_l2i(sampled_cell(step, tile.x, 0)), last = first + step * ((int64_t)tile.width - 1);
    scan->tile = tile;
    scan->step = step;
    scan->rings = end->rings;
    scan->least = first < 0 && last > 0 ? 0 : ER_MIN(first * first, last * last);
    scan->greatest = ER_MAX(first * first, last * last);
    for (uint32_t i = 0; i < ER_TILE_WIDTH; i++) {
        uint32_t x = (uint32_t)first + (uint32_t)step * i;
        scan->squares[i] = x * x;
    }
}

static inline uint32_t row_square(const ring_scan *scan, size_t row)
{
    uint32_t z = (uint32_t)sampled_cell(scan->step, scan->tile.z, row);
    return z * z;
}

/* Fills scan->nans. Returns false only if no unit of the row is near a centre. */
ER_ALWAYS_INLINE bool ring_scan_row(ring_scan *scan, size_t row)
{
    uint32_t square = row_square(scan, row), rings = scan->rings;
    int64_t least = scan->least + square, greatest = scan->greatest + square;
    if (least >> 30 == greatest >> 30 && !er_near_a_centre((uint32_t)least)) {
        uint8_t nan = (uint8_t)((uint32_t)least >> 31 & rings);
        for (size_t i = 0; i < ER_TILE_WIDTH; i++)
            scan->nans[i] = nan;
        return false;
    }
    uint32_t near = 0;
    for (size_t i = 0; i < ER_TILE_WIDTH; i++) {
        uint32_t sum = scan->squares[i] + square;
        scan->nans[i] = (uint8_t)(sum >> 31 & rings);
        near |= -(uint32_t)er_near_a_centre(sum);
    }
    return near;
}

static bool ring_scan_all_nan(const ring_scan *scan)
{
    for (size_t row = 0; row < scan->tile.height; row++) {
        int64_t ring = (scan->least + row_square(scan, row)) >> 31;
        if (ring % 2 == 0 || ring != (scan->greatest + row_square(scan, row)) >> 31)
            return false;
    }
    return scan->rings;
}

/* The main island's term at a unit of the tile. */
static float ring_scan_term(const ring_scan *scan, const er_end *end, size_t column, size_t row)
{
    if (!er_near_a_centre(scan->squares[column] + row_square(scan, row)))
        return -100; /* or NaN, which scan->nans has */
    return er_end_centre_term(end, sampled_cell(scan->step, scan->tile.x, column),
                              sampled_cell(scan->step, scan->tile.z, row));
}

static void nan_tile(uint8_t *nans, size_t stride, const er_end_fast *fast, er_end_window cells)
{
    ring_scan scan;
    ring_scan_start(&scan, fast->end, cells, 1);
    for (size_t row = 0; row < cells.height; row++) {
        ring_scan_row(&scan, row);
        memcpy(nans + row * stride, scan.nans, cells.width);
    }
}

#endif
