#include <endrings/lattice.h>

#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "noise/perlin.h"
#include "noise/simplex.h"

struct er_lattice {
    er_simplex simplex;
    er_octave octave;
    er_noise_rules rules;
};

er_status er_lattice_new(er_lattice **lattice, int64_t seed)
{
    er_lattice *made = calloc(1, sizeof *made);
    if (!made)
        return ER_OUT_OF_MEMORY();
    /* Both noises shuffle alike. */
    er_lcg lcg = er_lcg_seeded(seed);
    er_simplex_draw(&made->simplex, &lcg);
    memcpy(made->octave.perlin.permutation, made->simplex.permutation, sizeof made->simplex.permutation);
    made->rules = er_noise_rules_of(ER_MC_DEFAULT, false);
    *lattice = made;
    return ER_OK;
}

void er_lattice_free(er_lattice *lattice)
{
    free(lattice);
}

double er_lattice_simplex(const er_lattice *lattice, double x, double z)
{
    return er_simplex_value(&lattice->simplex, x, z, lattice->rules.floor);
}

double er_lattice_perlin(const er_lattice *lattice, double x, double y, double z)
{
    return er_octave_sample(&lattice->octave, (const double[]){x, y, z}, lattice->rules);
}

void er_lattice_simplex_gradient(int32_t gradient[2], const er_lattice *lattice, int32_t i, int32_t j)
{
    const int8_t *found = er_simplex_gradient(&lattice->simplex, (uint32_t)i, (uint32_t)j);
    for (int32_t axis = 0; axis < 2; axis++)
        gradient[axis] = (int32_t)found[axis];
}

void er_lattice_perlin_gradient(int32_t gradient[3], const er_lattice *lattice, int32_t i, int32_t j,
                                int32_t k)
{
    const int8_t *found = er_perlin_gradient(&lattice->octave.perlin, (uint32_t)i, (uint32_t)j, (uint32_t)k);
    for (int32_t axis = 0; axis < 3; axis++)
        gradient[axis] = (int32_t)found[axis];
}
