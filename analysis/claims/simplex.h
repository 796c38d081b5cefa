/* The simplex noise as a sum over lattice corners, for comparison with the emulation. */
#ifndef ANALYSIS_CLAIMS_SIMPLEX_H
#define ANALYSIS_CLAIMS_SIMPLEX_H

#include "check.h"

/* The greatest difference, over sampled points, between the emulated noise and
 * scale * sum of max(0, reach - d^2)^power, each term times gradient . d if `with_gradient`. */
typedef struct {
    double scale, reach, power;
    bool with_gradient;
} simplex_model;

enum { SIMPLEX_SAMPLES = 20000 };

double simplex_model_error(check *c, simplex_model model);

#endif
