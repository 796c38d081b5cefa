/* Kernel: biomes and land, which are classes of the height. An island's classes depend only on its
 * steepness, so they are stamped from a table and no height is computed. */
#ifndef ER_END_FAST_KERNEL_STAMPS_H
#define ER_END_FAST_KERNEL_STAMPS_H

#include "end/fast/kernel_rings.h"

enum { BORDER = 32 }; /* takes the parts of stamps that fall outside the tile */

typedef struct {
    _Alignas(64) uint8_t marks[ER_TILE_HEIGHT + 2 * ER_LAND_STAMP_ROWS + 2][ER_TILE_WIDTH + 2 * BORDER];
    ring_scan scan;
    const er_end_fast *fast;
    er_chunk_box box;
    int32_t x, z; /* where the stamp of the box's first chunk begins, in the tile */
} stamp_canvas;

static inline uint8_t *canvas_at(stamp_canvas *canvas, int32_t x, int32_t z)
{
    return &canvas->marks[ER_LAND_STAMP_ROWS + z][BORDER + x];
}

ER_ALWAYS_INLINE void stamp_row(uint8_t *restrict marks, const uint8_t *restrict stamp, size_t width)
{
    for (size_t i = 0; i < width; i++)
        marks[i] |= stamp[i];
}

ER_ALWAYS_INLINE void stamp_biomes(void *context, uint64_t islands, int32_t x, int32_t z)
{
    stamp_canvas *canvas = context;
    for (; islands; islands &= islands - 1) {
        int32_t i = x + __builtin_ctzll(islands), j = x + z - i;
        uint32_t steepness = er_steepness_index(canvas->box.x + i, canvas->box.z + j);
        int32_t west = canvas->x + i, north = canvas->z + j;
        const er_end_fast *fast = canvas->fast;
#pragma GCC unroll 14
        for (int32_t row = 0; row < ER_BIOME_STAMP_ROWS; row++)
            stamp_row(canvas_at(canvas, west, north + row), fast->biome_stamps[steepness][row],
                      ER_BIOME_STAMP_WIDTH);
    }
}

ER_ALWAYS_INLINE void stamp_land(void *context, uint64_t islands, int32_t x, int32_t z)
{
    stamp_canvas *canvas = context;
    for (; islands; islands &= islands - 1) {
        int32_t i = x + __builtin_ctzll(islands), j = x + z - i;
        uint32_t steepness = er_steepness_index(canvas->box.x + i, canvas->box.z + j);
        int32_t west = canvas->x + 2 * i, north = canvas->z + 2 * j;
        const er_end_fast *fast = canvas->fast;
#pragma GCC unroll 21
        for (int32_t row = 0; row < ER_LAND_STAMP_ROWS; row++)
            stamp_row(canvas_at(canvas, west, north + row), fast->land_stamps[steepness][row],
                      ER_LAND_STAMP_WIDTH);
    }
}

/* Returns false if the whole tile is NaN, so that stamps would make no difference. */
static bool stamp_canvas_start(stamp_canvas *canvas, const er_end_fast *fast, er_end_window tile,
                               int32_t step)
{
    canvas->fast = fast;
    memset(canvas->marks, 0, (tile.height + 2 * ER_LAND_STAMP_ROWS + 2) * sizeof canvas->marks[0]);
    ring_scan_start(&canvas->scan, fast->end, tile, step);
    return !ring_scan_all_nan(&canvas->scan);
}

static void stamp_all_biomes(stamp_canvas *canvas, const er_end_fast *fast, er_end_window chunks)
{
    enum { OVERHANG = ER_BIOME_STAMP_ROWS - 1, BEFORE = OVERHANG - ER_BIOME_STAMP_REACH };
    if (!stamp_canvas_start(canvas, fast, chunks, 2))
        return;
    canvas->x = canvas->z = -OVERHANG;
    canvas->box = er_chunk_box_at(chunks.x - BEFORE, chunks.z - BEFORE, (int32_t)chunks.width + OVERHANG,
                                  (int32_t)chunks.height + OVERHANG);
    er_islands_visit(&fast->islands, &canvas->box, stamp_biomes, canvas);
}

/* Turns a row of stamps into biomes, in place. */
ER_ALWAYS_INLINE const uint8_t *finish_biomes(stamp_canvas *canvas, size_t row)
{
    uint8_t *marks = canvas_at(canvas, 0, (int32_t)row);
    ring_scan *scan = &canvas->scan;
    if (ring_scan_row(scan, row))
        for (size_t i = 0; i < scan->tile.width; i++)
            marks[i] |= er_biome_stamp(ring_scan_term(scan, canvas->fast->end, i, row));
    for (size_t i = 0; i < ER_TILE_WIDTH; i++) {
        uint8_t mark = canvas->marks[ER_LAND_STAMP_ROWS + row][BORDER + i];
        uint8_t biome = mark ? ER_END_BARRENS : ER_SMALL_END_ISLANDS;
        biome = mark == ER_STAMP_MIDLANDS ? ER_END_MIDLANDS : biome;
        biome = mark == ER_STAMP_HIGHLANDS ? ER_END_HIGHLANDS : biome;
        canvas->marks[ER_LAND_STAMP_ROWS + row][BORDER + i] = canvas->scan.nans[i] ? ER_END_BARRENS : biome;
    }
    return marks;
}

static void biome_tile(uint8_t *biomes, size_t stride, const er_end_fast *fast, er_end_window chunks)
{
    stamp_canvas canvas;
    stamp_all_biomes(&canvas, fast, chunks);
    for (size_t row = 0; row < chunks.height; row++)
        memcpy(biomes + row * stride, finish_biomes(&canvas, row), chunks.width);
}

/* A tally has a count for each column. */
_Static_assert(ER_TILE_HEIGHT <= UINT8_MAX, "a column's count must fit a byte");

static uint64_t tally_total(const uint8_t *tally, size_t width)
{
    uint64_t total = 0;
    for (size_t i = 0; i < width; i++)
        total += tally[i];
    return total;
}

static void biome_census(uint64_t *counts, const er_end_fast *fast, er_end_window chunks)
{
    stamp_canvas canvas;
    uint8_t tallies[ER_END_BIOME_COUNT][ER_TILE_WIDTH] = {0};
    stamp_all_biomes(&canvas, fast, chunks);
    for (size_t row = 0; row < chunks.height; row++) {
        const uint8_t *biomes = finish_biomes(&canvas, row);
        for (int32_t biome = ER_END_HIGHLANDS; biome < ER_END_BIOME_COUNT; biome++)
            for (size_t i = 0; i < ER_TILE_WIDTH; i++)
                tallies[biome][i] = (uint8_t)(tallies[biome][i] + (biomes[i] == (uint8_t)biome));
    }
    for (int32_t biome = ER_END_HIGHLANDS; biome < ER_END_BIOME_COUNT; biome++)
        counts[biome] += tally_total(tallies[biome], chunks.width);
}

static uint64_t land_census(const er_end_fast *fast, er_end_window cells)
{
    enum { REACH = ER_LAND_STAMP_REACH };
    stamp_canvas canvas;
    if (!stamp_canvas_start(&canvas, fast, cells, 1))
        return 0;
    int64_t x = er_first_chunk(cells.x, REACH), z = er_first_chunk(cells.z, REACH);
    canvas.x = (int32_t)(2 * x - cells.x) - REACH;
    canvas.z = (int32_t)(2 * z - cells.z) - REACH;
    canvas.box = er_chunk_box_at(x, z, (int32_t)(cells.width + 1) / 2 + REACH,
                                 (int32_t)(cells.height + 1) / 2 + REACH);
    er_islands_visit(&fast->islands, &canvas.box, stamp_land, &canvas);

    uint8_t tally[ER_TILE_WIDTH] = {0};
    for (size_t row = 0; row < cells.height; row++) {
        uint8_t *marks = canvas_at(&canvas, 0, (int32_t)row);
        if (ring_scan_row(&canvas.scan, row))
            for (size_t i = 0; i < cells.width; i++)
                marks[i] |= er_is_land(ring_scan_term(&canvas.scan, fast->end, i, row));
        for (size_t i = 0; i < ER_TILE_WIDTH; i++)
            tally[i] += marks[i] & (uint8_t)~canvas.scan.nans[i];
    }
    return tally_total(tally, cells.width);
}

#endif
