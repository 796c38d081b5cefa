/* Kernel: adds one octave at one level to the sums of many points, with the game's bits, a point at a time.
 * The two lanes of a vector are the north and south faces of the point's lattice cell.
 *
 * A gradient has two components of size 1 and one of 0, so its product with an offset is rounded only once,
 * in whatever order it is summed. Only the sign of a zero can differ, and no block depends on that. */
#ifndef ER_END_TERRAIN_KERNEL_SAMPLES_H
#define ER_END_TERRAIN_KERNEL_SAMPLES_H

#include "end/terrain/kernel_places.h"

typedef double double_pair __attribute__((vector_size(16)));
typedef float float_pair __attribute__((vector_size(8)));

#define DEFINE_ADD_SAMPLES(real)                                                                             \
    static void add_##real##_samples(double *restrict sums, const er_terrain_tables *tables,                 \
                                     const er_octave_table *octave, int32_t level, const places *x,          \
                                     const places *z, size_t count)                                          \
    {                                                                                                        \
        const uint8_t *p = octave->source->perlin.permutation;                                               \
        const er_octave_level y = octave->levels[level];                                                     \
        for (size_t n = 0; n < count; n++) {                                                                 \
            real##_pair dz = (real)z->fractions[n] - (real##_pair){0, 1}, dots[2][2], edges[2];              \
            _Pragma("GCC unroll 4") for (uint32_t corner = 0; corner < 4; corner++)                          \
            {                                                                                                \
                uint32_t i = corner % 2, j = corner / 2;                                                     \
                uint8_t hash = p[(uint8_t)(p[(uint8_t)(x->lines[n] + i)] + y.plane + j)];                    \
                real##_pair g[3];                                                                            \
                memcpy(g, tables->pairs[octave->pairs[(uint8_t)(hash + z->lines[n])]].real##s, sizeof g);    \
                dots[j][i] =                                                                                 \
                    g[0] * ((real)x->fractions[n] - (real)i) + g[1] * (real)y.offsets[j] + g[2] * dz;        \
            }                                                                                                \
            edges[0] = LERP((real)x->fades[n], dots[0][0], dots[0][1]);                                      \
            edges[1] = LERP((real)x->fades[n], dots[1][0], dots[1][1]);                                      \
            real##_pair faces = LERP((real)y.fade, edges[0], edges[1]);                                      \
            sums[n] = (real)sums[n] + (real)octave->amplitude * LERP((real)z->fades[n], faces[0], faces[1]); \
        }                                                                                                    \
    }

DEFINE_ADD_SAMPLES(double)
DEFINE_ADD_SAMPLES(float)

#endif
