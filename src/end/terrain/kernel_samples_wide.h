/* Kernel: what kernel_samples.h does, for eight points at once in AVX-512. The permutation stays in four
 * registers, and the eight bytes of a point's lane hash the eight corners of its lattice cell. */
#ifndef ER_END_TERRAIN_KERNEL_SAMPLES_WIDE_H
#define ER_END_TERRAIN_KERNEL_SAMPLES_WIDE_H

#include "end/terrain/kernel_places.h"

typedef struct {
    __m512i quarters[4];
    __m512i planes;
} hasher;

/* Byte k of a lane is the corner that lies east, above and south where bits 0, 1 and 2 of k are set. */
#define EAST_BYTES INT64_C(0x0100010001000100)
#define UPPER_BYTES INT64_C(0x0101000001010000)
#define SOUTH_BYTES INT64_C(0x0101010100000000)

static inline hasher hasher_of(const er_octave_table *octave, int32_t level)
{
    const uint8_t *p = octave->source->perlin.permutation;
    __m512i plane = _mm512_set1_epi8((char)octave->levels[level].plane);
    return (hasher){{_mm512_loadu_si512(p), _mm512_loadu_si512(p + 64), _mm512_loadu_si512(p + 128),
                     _mm512_loadu_si512(p + 192)},
                    _mm512_add_epi8(plane, _mm512_set1_epi64(UPPER_BYTES))};
}

static inline __m512i permute(const hasher *h, __m512i index)
{
    return _mm512_mask_blend_epi8(_mm512_movepi8_mask(index),
                                  _mm512_permutex2var_epi8(h->quarters[0], index, h->quarters[1]),
                                  _mm512_permutex2var_epi8(h->quarters[2], index, h->quarters[3]));
}

static inline __m512i corner_lines(const uint64_t *lines, int64_t steps)
{
    __m512i low_bytes = _mm512_multishift_epi64_epi8(_mm512_setzero_si512(), _mm512_load_si512(lines));
    return _mm512_add_epi8(low_bytes, _mm512_set1_epi64(steps));
}

/* The hashes are a pass of their own because they are a long chain, which would stall the arithmetic. */
ER_ALWAYS_INLINE void hash_corners(__m512i *hashes, const er_octave_table *octave, int32_t level,
                                   const places *x, const places *z, size_t count)
{
    hasher h = hasher_of(octave, level);
    for (size_t n = 0; n < count; n += WIDTH) {
        __m512i hash = permute(&h, corner_lines(x->lines + n, EAST_BYTES));
        hash = permute(&h, _mm512_add_epi8(hash, h.planes));
        hashes[n / WIDTH] = permute(&h, _mm512_add_epi8(hash, corner_lines(z->lines + n, SOUTH_BYTES)));
    }
}

static inline doubles pick_double(const double table[16], double factor, __m512i hash)
{
    return _mm512_permutex2var_pd(load_doubles(table) * factor, hash, load_doubles(table + 8) * factor);
}

static void add_double_samples(double *restrict sums, const er_terrain_tables *tables,
                               const er_octave_table *octave, int32_t level, const places *x, const places *z,
                               size_t count)
{
    __m512i hashes[PLACES / WIDTH];
    hash_corners(hashes, octave, level, x, z, count);
    const er_octave_level y = octave->levels[level];
    double g[3][16];
    memcpy(g, tables->double_gradients, sizeof g);
    for (size_t n = 0; n < count; n += WIDTH) {
        doubles dots[8], dx = load_doubles(x->fractions + n), dz = load_doubles(z->fractions + n);
#pragma GCC unroll 8
        for (uint32_t k = 0; k < 8; k++) {
            __m512i hash = _mm512_srli_epi64(hashes[n / WIDTH], 8 * k);
            doubles dot = pick_double(g[1], y.offsets[k / 2 % 2], hash);
            dot = _mm512_fmadd_pd(pick_double(g[0], 1, hash), k % 2 ? dx - 1 : dx, dot);
            dots[k] = _mm512_fmadd_pd(pick_double(g[2], 1, hash), k / 4 ? dz - 1 : dz, dot);
        }
        doubles fade = load_doubles(x->fades + n);
        doubles north = LERP(y.fade, LERP(fade, dots[0], dots[1]), LERP(fade, dots[2], dots[3]));
        doubles south = LERP(y.fade, LERP(fade, dots[4], dots[5]), LERP(fade, dots[6], dots[7]));
        doubles sample = LERP(load_doubles(z->fades + n), north, south);
        store_doubles(sums + n, load_doubles(sums + n) + octave->amplitude * sample);
    }
}

static inline floats narrow_twice(const double *values)
{
    __m512 narrow = _mm512_castps256_ps512(NARROWED(load_doubles(values)));
    return _mm512_permutexvar_ps((__m512i)(ints){0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7}, narrow);
}

/* Even lanes hold the north faces and odd lanes the south ones. */
static void add_float_samples(double *restrict sums, const er_terrain_tables *tables,
                              const er_octave_table *octave, int32_t level, const places *x, const places *z,
                              size_t count)
{
    __m512i hashes[PLACES / WIDTH];
    hash_corners(hashes, octave, level, x, z, count);
    const er_octave_level y = octave->levels[level];
    const floats gx = load_floats(tables->float_gradients[0]), gy = load_floats(tables->float_gradients[1]),
                 gz = load_floats(tables->float_gradients[2]);
    const floats sides = {0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1};
    for (size_t n = 0; n < count; n += WIDTH) {
        floats dots[4], dx = narrow_twice(x->fractions + n), dz = narrow_twice(z->fractions + n) - sides;
#pragma GCC unroll 4
        for (uint32_t k = 0; k < 4; k++) {
            __m512i hash = _mm512_srli_epi32(hashes[n / WIDTH], 8 * k);
            floats dot = _mm512_permutexvar_ps(hash, gy * (float)y.offsets[k / 2]);
            dot = _mm512_fmadd_ps(_mm512_permutexvar_ps(hash, gx), k % 2 ? dx - 1 : dx, dot);
            dots[k] = _mm512_fmadd_ps(_mm512_permutexvar_ps(hash, gz), dz, dot);
        }
        floats fade = narrow_twice(x->fades + n);
        __m512i faces =
            (__m512i)LERP((float)y.fade, LERP(fade, dots[0], dots[1]), LERP(fade, dots[2], dots[3]));
        singles north = (singles)_mm512_cvtepi64_epi32(faces);
        singles south = (singles)_mm512_cvtepi64_epi32(_mm512_srli_epi64(faces, 32));
        singles sample = LERP(NARROWED(load_doubles(z->fades + n)), north, south);
        singles sum = NARROWED(load_doubles(sums + n)) + (float)octave->amplitude * sample;
        store_doubles(sums + n, lanes_widen(sum));
    }
}

#endif
