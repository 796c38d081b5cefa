/* Kernel: the densities of a list of corners at one level, with the game's bits. */
#ifndef ER_END_TERRAIN_KERNEL_NOISE_H
#define ER_END_TERRAIN_KERNEL_NOISE_H

#ifdef __AVX512VBMI__
#include "end/terrain/kernel_samples_wide.h"
#else
#include "end/terrain/kernel_samples.h"
#endif

typedef struct {
    size_t count;
    uint16_t items[ER_PATCH_ROOM];
} index_list;

typedef struct {
    double sums[ER_STACKS][ER_PATCH_ROOM]; /* by corner */
    index_list chosen[2];                  /* the corners that need each limit */
} noise_work;

ER_ALWAYS_INLINE void add_octaves(double *sums, const er_end_terrain *terrain, int32_t stack, int32_t level,
                                  const double *x, const double *z, size_t count, bool in_floats)
{
    double furthest = 0;
    for (size_t n = 0; n < count; n++)
        furthest = ER_MAX(furthest, er_larger_size(x[n], z[n]));
    const er_octave_table *octave = &terrain->tables->octaves[ER_LIMIT_OCTAVES * stack];
    for (int32_t k = 0; k < er_stack_size(stack); k++, octave++) {
        bool wrap = terrain->noise.rules.wrap && furthest * octave->source->frequency >= ER_WRAP_PERIOD / 4;
        places along_x, along_z;
        locate(&along_x, octave->source, 0, x, count, wrap, in_floats);
        locate(&along_z, octave->source, 2, z, count, wrap, in_floats);
        (in_floats ? add_float_samples : add_double_samples)(sums, terrain->tables, octave, level, &along_x,
                                                             &along_z, count);
    }
}

static void sum_stack(double *by_corner, const er_patch *patch, const er_end_terrain *terrain, int32_t stack,
                      int32_t level, const index_list *corners)
{
    for (size_t first = 0; first < corners->count; first += PLACES) {
        size_t count = ER_MIN(PLACES, corners->count - first);
        _Alignas(64) double x[PLACES] = {0}, z[PLACES] = {0}, sums[PLACES] = {0};
        for (size_t n = 0; n < count; n++) {
            x[n] = patch->x[corners->items[first + n]];
            z[n] = patch->z[corners->items[first + n]];
        }
        scale_blocks(x, &terrain->noise, stack, x, count);
        scale_blocks(z, &terrain->noise, stack, z, count);
        if (terrain->noise.rules.floats)
            add_octaves(sums, terrain, stack, level, x, z, count, true);
        else
            add_octaves(sums, terrain, stack, level, x, z, count, false);
        for (size_t n = 0; n < count; n++)
            by_corner[corners->items[first + n]] = sums[n];
    }
}

/* Leaves each corner's noise in work->sums[ER_LOWER]. */
static void blend_stacks(noise_work *work, const er_patch *patch, const er_end_terrain *terrain,
                         int32_t level, const index_list *corners)
{
    bool in_floats = terrain->noise.rules.floats;
    double *choices = work->sums[ER_SELECTOR], *lower = work->sums[ER_LOWER], *upper = work->sums[ER_UPPER];
    sum_stack(choices, patch, terrain, ER_SELECTOR, level, corners);
    size_t lowers = 0, uppers = 0;
    for (size_t n = 0; n < corners->count; n++) {
        uint16_t k = corners->items[n];
        choices[k] = in_floats ? (float)choices[k] + 0.5f : (choices[k] / 10 + 1) / 2;
        work->chosen[ER_LOWER].items[lowers] = work->chosen[ER_UPPER].items[uppers] = k;
        lowers += choices[k] < 1;
        uppers += choices[k] > 0;
        lower[k] = upper[k] = 0;
    }
    work->chosen[ER_LOWER].count = lowers;
    work->chosen[ER_UPPER].count = uppers;
    sum_stack(lower, patch, terrain, ER_LOWER, level, &work->chosen[ER_LOWER]);
    sum_stack(upper, patch, terrain, ER_UPPER, level, &work->chosen[ER_UPPER]);
    /* With the lower limit left at 0, a choice of 1 gives the upper one exactly. */
    for (size_t n = 0; n < work->chosen[ER_UPPER].count; n++) {
        uint16_t k = work->chosen[ER_UPPER].items[n];
        double t = ER_MIN(choices[k], 1);
        lower[k] = in_floats ? java_lerpf((float)t, (float)lower[k], (float)upper[k])
                             : java_lerp(t, lower[k], upper[k]);
    }
}

static void fill_densities(double *by_corner, noise_work *work, const er_patch *patch,
                           const er_end_terrain *terrain, int32_t level, const index_list *corners)
{
    if (patch->tame)
        blend_stacks(work, patch, terrain, level, corners);
    for (size_t n = 0; n < corners->count; n++) {
        uint16_t k = corners->items[n];
        double block[3] = {patch->x[k], ER_SLAB_HEIGHT * level, patch->z[k]};
        double noise = patch->tame ? work->sums[ER_LOWER][k] : er_blended_value(&terrain->noise, block);
        by_corner[k] = er_end_level_density(terrain, level, patch->heights[k], noise);
    }
}

#endif
