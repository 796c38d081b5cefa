/* Kernel: the blocks of one slab of a cell, with the game's bits. A layer is a mask of the cell's columns. */
#ifndef ER_END_TERRAIN_KERNEL_LAYERS_H
#define ER_END_TERRAIN_KERNEL_LAYERS_H

#include "end/fast/lanes.h"
#include "end/terrain/patch.h"

/* As er_cell_xyz, where the lanes run along x. */
static inline void layers_of_doubles(uint64_t layers[ER_SLAB_HEIGHT], er_slab_face low, er_slab_face high)
{
    static const double fractions[ER_CELL_WIDTH] = {0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875};
    memset(layers, 0, ER_SLAB_HEIGHT * sizeof *layers);
    for (size_t x = 0; x < ER_CELL_WIDTH; x += WIDTH) {
        doubles t = load_doubles(fractions + x);
        doubles north[2] = {LERP(t, low.north_west, low.north_east),
                            LERP(t, high.north_west, high.north_east)};
        doubles south[2] = {LERP(t, low.south_west, low.south_east),
                            LERP(t, high.south_west, high.south_east)};
#pragma GCC unroll 4
        for (size_t y = 0; y < ER_SLAB_HEIGHT; y++) {
            doubles near = LERP(fractions[2 * y], north[0], north[1]);
            doubles far = LERP(fractions[2 * y], south[0], south[1]);
            uint64_t layer = 0;
#pragma GCC unroll 8
            for (size_t z = 0; z < ER_CELL_WIDTH; z++)
                layer |= (uint64_t)COMPARED(LERP(fractions[z], near, far), GT, all_doubles(0))
                         << ER_CELL_WIDTH * z;
            layers[y] |= layer << x;
        }
    }
}

static inline floats blend_face(er_slab_face face, floats x, floats z)
{
    floats west = LERP(z, (float)face.north_west, (float)face.south_west);
    floats east = LERP(z, (float)face.north_east, (float)face.south_east);
    return LERP(x, west, east);
}

/* As er_cell_climb_at, where the lanes run through the columns. */
static inline void layers_of_floats(uint64_t layers[ER_SLAB_HEIGHT], er_slab_face low, er_slab_face high)
{
    static const uint32_t counting[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    memset(layers, 0, ER_SLAB_HEIGHT * sizeof *layers);
#pragma GCC unroll 4
    for (uint32_t first = 0; first < ER_CELL_COLUMNS; first += LANES) {
        words column = load_words(counting) + first;
        floats x = __builtin_convertvector((ints)(column % ER_CELL_WIDTH), floats) / ER_CELL_WIDTH;
        floats z = __builtin_convertvector((ints)(column / ER_CELL_WIDTH), floats) / ER_CELL_WIDTH;
        floats bottom = blend_face(low, x, z), step = (blend_face(high, x, z) - bottom) / ER_SLAB_HEIGHT;
        floats density = bottom + step * 0;
#pragma GCC unroll 4
        for (size_t y = 0; y < ER_SLAB_HEIGHT; y++, density += step)
            layers[y] |= (uint64_t)positive_floats(density) << first;
    }
}

ER_ALWAYS_INLINE void fill_layers(uint64_t layers[ER_SLAB_HEIGHT], er_slab_face low, er_slab_face high,
                                  bool in_floats)
{
    if (in_floats)
        layers_of_floats(layers, low, high);
    else
        layers_of_doubles(layers, low, high);
}

/* Gives the surface to those of the `open` columns that are solid in the slab, and returns the others. */
static inline uint64_t mark_surfaces(er_cell_surfaces surfaces, uint64_t open, int32_t slab,
                                     const uint64_t layers[ER_SLAB_HEIGHT])
{
#ifdef __AVX512BW__
    __m512i marked = _mm512_loadu_si512(surfaces);
#pragma GCC unroll 4
    for (int32_t y = ER_SLAB_HEIGHT - 1; y >= 0; open &= ~layers[y--])
        marked = _mm512_mask_set1_epi8(marked, open & layers[y], (char)(ER_SLAB_HEIGHT * slab + y));
    _mm512_storeu_si512(surfaces, marked);
#else
    for (int32_t y = ER_SLAB_HEIGHT - 1; y >= 0; open &= ~layers[y--])
        for (uint64_t found = open & layers[y]; found; found &= found - 1)
            surfaces[__builtin_ctzll(found)] = (int8_t)(ER_SLAB_HEIGHT * slab + y);
#endif
    return open;
}

static inline void mark_solids(er_cell_solids solids, int32_t slab, const uint64_t layers[ER_SLAB_HEIGHT])
{
    uint64_t *half = solids[ER_SLAB_HEIGHT * slab / 64];
    uint64_t shift = ER_SLAB_HEIGHT * (uint64_t)slab % 64;
    uint64_t a = layers[0], b = layers[1], c = layers[2], d = layers[3];
    for (uint64_t k = 0; k < ER_CELL_COLUMNS; k++)
        half[k] |= ((a >> k & 1) | (b >> k & 1) << 1 | (c >> k & 1) << 2 | (d >> k & 1) << 3) << shift;
}

#endif
