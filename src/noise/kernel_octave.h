/* One octave at a block of points, with the bits of er_octave_add. */
#ifndef ER_NOISE_KERNEL_OCTAVE_H
#define ER_NOISE_KERNEL_OCTAVE_H

#include <stdbool.h>

#include "noise/kernel_gradients.h"

enum { BLOCK = 256, BLOCK_VECTORS = BLOCK / WIDTH };

/* Every lane of the vectors in use holds a point. */
typedef struct {
    doubles at[3][BLOCK_VECTORS + 1];
    size_t vectors;
} block;

/* Where the points of a vector lie in the lattice. */
typedef struct {
    doubles fraction[3], smeared_y;
    longs hashes;
} places;

/* Wraps the position, unless a lane is so far out that some conversion to an integer may saturate. */
static inline bool reduce(doubles position[3], bool wrap)
{
    doubles size = doubles_abs(position[0]) + doubles_abs(position[1]) + doubles_abs(position[2]);
    if (BITS_OF(size < (wrap ? ER_WRAP_PERIOD / 4 : 0x1p31 - 512)) == EVERY_LANE)
        return true;
    if (!wrap || BITS_OF(size < 0x1p75) != EVERY_LANE)
        return false;
#pragma GCC unroll 3
    for (int32_t axis = 0; axis < 3; axis++)
        position[axis] -= doubles_floor(position[axis] / ER_WRAP_PERIOD + 0.5) * ER_WRAP_PERIOD;
    return true;
}

static inline void locate(places *at, const er_octave *octave, const doubles wrapped[3], doubles unwrapped_y)
{
    longs index[3];
#pragma GCC unroll 3
    for (int32_t axis = 0; axis < 3; axis++) {
        doubles v = wrapped[axis] + octave->perlin.offset[axis], whole = doubles_floor(v);
        at->fraction[axis] = v - whole;
        index[axis] = (longs)(whole + UNIT_SPACING);
    }
    at->hashes = corner_hashes(&octave->perlin, index);
    doubles y = at->smeared_y = at->fraction[1];
    /* A step longer than the cell snaps to 0. */
    if (octave->smear != 0 && octave->smear < 1.001) {
        doubles limit = SELECT((unwrapped_y >= 0) & (unwrapped_y < y), unwrapped_y, y);
        at->smeared_y = y - doubles_floor(limit / octave->smear + ER_SMEAR_NUDGE) * octave->smear;
    }
}

/* sum + gradient * offset. The product is exact, so fusing changes nothing. */
static inline doubles add_doubles(doubles sum, doubles gradient, doubles offset)
{
#if defined(__AVX512F__)
    return _mm512_fmadd_pd(gradient, offset, sum);
#elif defined(__AVX2__)
    return _mm256_fmadd_pd(gradient, offset, sum);
#else
    return sum + gradient * offset;
#endif
}

static inline singles add_singles(singles sum, singles gradient, singles offset)
{
    return sum + gradient * offset;
}

/* The two widths share their text. Offsets are halved to meet the doubled gradients. */
#define DEFINE_BLEND(type, convert)                                                                          \
    static inline type corner_##type(longs hashes, uint32_t corner, type x, type y, type z)                  \
    {                                                                                                        \
        type sum = convert(doubled_gradient(hashes, corner, 0)) * (corner & 4 ? x - 0.5f : x);               \
        sum = add_##type(sum, convert(doubled_gradient(hashes, corner, 1)), corner & 2 ? y - 0.5f : y);      \
        return add_##type(sum, convert(doubled_gradient(hashes, corner, 2)), corner & 1 ? z - 0.5f : z);     \
    }                                                                                                        \
                                                                                                             \
    static inline type faded_lerp_##type(type t, type a, type b)                                             \
    {                                                                                                        \
        return a + t * t * t * (t * (t * 6 - 15) + 10) * (b - a);                                            \
    }                                                                                                        \
                                                                                                             \
    static inline type edge_##type(const places *at, uint32_t corner)                                        \
    {                                                                                                        \
        type t = convert(at->fraction[0]), x = t * 0.5f;                                                     \
        type y = convert(at->smeared_y) * 0.5f, z = convert(at->fraction[2]) * 0.5f;                         \
        return faded_lerp_##type(t, corner_##type(at->hashes, corner, x, y, z),                              \
                                 corner_##type(at->hashes, corner + 4, x, y, z));                            \
    }                                                                                                        \
                                                                                                             \
    static inline type blend_##type(const places *at)                                                        \
    {                                                                                                        \
        type y = convert(at->fraction[1]), z = convert(at->fraction[2]);                                     \
        return faded_lerp_##type(z, faded_lerp_##type(y, edge_##type(at, 0), edge_##type(at, 2)),            \
                                 faded_lerp_##type(y, edge_##type(at, 1), edge_##type(at, 3)));              \
    }

DEFINE_BLEND(doubles, )
DEFINE_BLEND(singles, NARROWED)

static inline void add_one_by_one(doubles *sums, const er_octave *octave, const doubles position[3],
                                  er_noise_rules rules)
{
    double lanes[WIDTH];
    for (int32_t k = 0; k < WIDTH; k++)
        lanes[k] = er_octave_add((*sums)[k], octave,
                                 (double[]){position[0][k], position[1][k], position[2][k]}, rules);
    *sums = load_doubles(lanes);
}

/* Samples at (point * stretch) * frequency. Locating all points first keeps the chains of dependent
 * instructions short enough to overlap. */
__attribute__((flatten, noinline)) static void add_octave(doubles *restrict sums,
                                                          const er_octave *restrict octave,
                                                          const block *restrict points, double stretch,
                                                          const double frequency[3], er_noise_rules rules)
{
    places found[BLOCK_VECTORS];
    bool located[BLOCK_VECTORS];
    bool usual = rules.floor != JAVA_FLOOR_LOW && (octave->smear == 0 || octave->smear > 0x1p-30);
    size_t count = points->vectors;
    for (size_t i = 0; i < count; i++) {
        doubles position[3];
#pragma GCC unroll 3
        for (int32_t axis = 0; axis < 3; axis++)
            position[axis] = points->at[axis][i] * stretch * frequency[axis];
        doubles y = position[1];
        located[i] = usual && reduce(position, rules.wrap);
        if (located[i])
            locate(&found[i], octave, position, y);
    }
    for (size_t i = 0; i < count && !rules.floats; i++)
        if (located[i])
            sums[i] += octave->amplitude * blend_doubles(&found[i]) * octave->weight;
    for (size_t i = 0; i < count && rules.floats; i++)
        if (located[i])
            sums[i] = WIDENED(NARROWED(sums[i]) + (float)octave->amplitude * blend_singles(&found[i]));
    for (size_t i = 0; i < count; i++)
        if (!located[i]) {
            doubles position[3];
            for (int32_t axis = 0; axis < 3; axis++)
                position[axis] = points->at[axis][i] * stretch * frequency[axis];
            add_one_by_one(&sums[i], octave, position, rules);
        }
}

#endif
