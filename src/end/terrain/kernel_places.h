/* Kernel: where many points lie in an octave's lattice, with the game's bits. */
#ifndef ER_END_TERRAIN_KERNEL_PLACES_H
#define ER_END_TERRAIN_KERNEL_PLACES_H

#include "end/fast/lanes.h"
#include "end/terrain/patch.h"

enum { PLACES = 64 };

/* Along one axis. Only the low byte of a line matters. */
typedef struct {
    _Alignas(64) double fractions[PLACES];
    double fades[PLACES];
    uint64_t lines[PLACES];
} places;

/* er_blended_position along x or z. Like the rest of the kernels, it rounds `count` up to whole vectors. */
static inline void scale_blocks(double *positions, const er_blended *noise, int32_t stack,
                                const double *blocks, size_t count)
{
    bool selector = stack == ER_SELECTOR, folded = selector && noise->rules.floats;
    double multiplier = folded ? noise->multiplier[0] / noise->factor[0] : noise->multiplier[0];
    for (size_t i = 0; i < count; i += WIDTH) {
        doubles position = load_doubles(blocks + i) * multiplier;
        store_doubles(positions + i, selector && !folded ? position / noise->factor[0] : position);
    }
}

/* In a tame patch no index overflows, so every floor is exact, and the wrap changes nothing where there
 * should be none. */
ER_ALWAYS_INLINE void locate(places *found, const er_octave *octave, int32_t axis, const double *positions,
                             size_t count, bool wrap, bool in_floats)
{
    double frequency = octave->frequency, offset = octave->perlin.offset[axis];
    size_t i = 0;
    do {
        doubles v = load_doubles(positions + i) * frequency;
        if (wrap)
            v -= doubles_floor(v * (1 / ER_WRAP_PERIOD) + 0.5) * ER_WRAP_PERIOD;
        v += offset;
        doubles line = doubles_floor(v), fraction = v - line, shifted = line + UNIT_SPACING;
        singles narrow = NARROWED(fraction);
        memcpy(found->lines + i, &shifted, sizeof shifted);
        store_doubles(found->fractions + i, fraction);
        store_doubles(found->fades + i, in_floats ? lanes_widen(ER_FADE(narrow)) : ER_FADE(fraction));
    } while ((i += WIDTH) < count);
}

#endif
