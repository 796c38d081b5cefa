/* The two gradient noises that all others are made of, one octave at a time, as the game computes them. */
#ifndef ENDRINGS_LATTICE_H
#define ENDRINGS_LATTICE_H

#include <endrings/status.h>

#include <stdint.h>

ER_BEGIN_DECLS

/* A permutation that gives each lattice corner its gradient. Immutable, so threads may share one. */
typedef struct er_lattice er_lattice;

/* The first that java.util.Random draws from `seed`. The three offsets drawn before it are not applied. */
er_status er_lattice_new(er_lattice **lattice, int64_t seed);
void er_lattice_free(er_lattice *lattice);

/* Simplex noise in two dimensions and improved Perlin noise in three, in the doubles and rounding of
 * ER_MC_DEFAULT, overflows included. Coordinates are not wrapped at 2^25. */
double er_lattice_simplex(const er_lattice *lattice, double x, double z);
double er_lattice_perlin(const er_lattice *lattice, double x, double y, double z);

/* The gradient at a corner, by its indices. Each component is -1, 0 or 1. */
void er_lattice_simplex_gradient(int32_t gradient[2], const er_lattice *lattice, int32_t i, int32_t j);
void er_lattice_perlin_gradient(int32_t gradient[3], const er_lattice *lattice, int32_t i, int32_t j,
                                int32_t k);

ER_END_DECLS

#endif
