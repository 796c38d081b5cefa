/* The noises of data packs, sampled as the game does, bit for bit. */
#ifndef ENDRINGS_NOISE_H
#define ENDRINGS_NOISE_H

#include <endrings/density.h>

ER_BEGIN_DECLS

/* One noise, seeded by its id. Immutable, so threads may share it. The packs must outlive it. */
typedef struct er_noise er_noise;

/* The dimension's settings choose the random source; NULL means xoroshiro. Only density functions see the
 * special seeding of the Nether's climate, so it does not apply here. ER_INVALID if the noise is missing or
 * faulty. */
er_status er_noise_new(er_noise **noise, const er_packs *packs, const er_dimension *dimension, const char *id,
                       const er_world_options *options);
void er_noise_free(er_noise *noise);

/* Writes the value at each of `count` real positions. The arrays must not overlap `values`. */
void er_noise_points(double *values, const er_noise *noise, const double *x, const double *y, const double *z,
                     size_t count);

/* An octave is one entry of the file's list, even if its amplitude is 0. The noise samples it twice, the
 * second time at 337/331 of the frequency. `index` must be below the count. */
size_t er_noise_octave_count(const er_noise *noise);

/* The frequency in lattice cells per unit, which is 2^number. */
int32_t er_noise_octave_number(const er_noise *noise, size_t index);
double er_noise_octave_frequency(const er_noise *noise, size_t index);

/* The amplitude as the file lists it; in 26.3, the modifier. */
double er_noise_octave_listed(const er_noise *noise, size_t index);

/* The factor by which each of the two samples enters the value. */
double er_noise_octave_amplitude(const er_noise *noise, size_t index);

typedef enum {
    ER_BOUND_GAME, /* what the game assumes, which decides the shortcuts of min and max */
    ER_BOUND_WIKI, /* the Minecraft Wiki's formula, which like the game's fails for negative amplitudes */
    ER_BOUND_SAFE  /* that formula on their magnitudes: it holds wherever no lattice index overflows */
} er_noise_bound_kind;

/* A bound on the magnitude of the values. */
double er_noise_bound(const er_noise *noise, er_noise_bound_kind kind);

/* The least and greatest of `count` samples, spread over a period of the lowest octave by the world's seed.
 * NaN if none is a number. */
void er_noise_observe(double *min, double *max, const er_noise *noise, size_t count);

ER_END_DECLS

#endif
