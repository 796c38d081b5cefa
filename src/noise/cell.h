/* Interpolation within a cell, in each of the game's orders. They differ in rounding, and in all of them one
 * NaN corner spoils the cell even where its weight is zero.
 *
 * Corner k lies at the high end of x, y and z where bits 0, 1 and 2 of k are set. `t` holds the fractions
 * along x, y and z. */
#ifndef ER_NOISE_CELL_H
#define ER_NOISE_CELL_H

#include "java/arithmetic.h"

/* Perlin noise, and `interpolated` under final_density. */
static inline double er_cell_xyz(const double c[8], const double t[3])
{
    double near = java_lerp(t[1], java_lerp(t[0], c[0], c[1]), java_lerp(t[0], c[2], c[3]));
    double far = java_lerp(t[1], java_lerp(t[0], c[4], c[5]), java_lerp(t[0], c[6], c[7]));
    return java_lerp(t[2], near, far);
}

/* `interpolated` under the vein functions. */
static inline double er_cell_yxz(const double c[8], const double t[3])
{
    return er_cell_xyz((const double[]){c[0], c[2], c[1], c[3], c[4], c[6], c[5], c[7]},
                       (const double[]){t[1], t[0], t[2]});
}

/* Perlin noise in 26.3, and `interpolated` there at one point. */
static inline float er_cell_xyzf(const float c[8], const float t[3])
{
    float faces[2];
    for (int32_t k = 0; k < 2; k++, c += 4)
        faces[k] = java_lerpf(t[1], java_lerpf(t[0], c[0], c[1]), java_lerpf(t[0], c[2], c[3]));
    return java_lerpf(t[2], faces[0], faces[1]);
}

/* A vertical line through a cell in a 26.3 volume. A run of blocks that starts `k` above the cell's floor
 * begins with bottom + step k, and each further block adds `step` to the one below. */
typedef struct {
    float bottom, step;
} er_cell_climb;

/* The line `x` and `z` blocks into a cell of that width and height. */
static inline er_cell_climb er_cell_climb_at(const float c[8], int32_t x, int32_t z, int32_t width,
                                             int32_t height)
{
    float tx = (float)x * (1 / (float)width), tz = (float)z * (1 / (float)width);
    float bottom = java_lerpf(tx, java_lerpf(tz, c[0], c[4]), java_lerpf(tz, c[1], c[5]));
    float top = java_lerpf(tx, java_lerpf(tz, c[2], c[6]), java_lerpf(tz, c[3], c[7]));
    return (er_cell_climb){bottom, (top - bottom) * (1 / (float)height)};
}

#endif
