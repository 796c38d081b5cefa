#include "simplex.h"

static double model_value(const check *c, simplex_model model, double x, double z)
{
    double skew = (x + z) * (sqrt(3) - 1) / 2, sum = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t i = (int32_t)floor(x + skew) + corner % 2, j = (int32_t)floor(z + skew) + corner / 2,
                gradient[2];
        double unskew = (i + j) * (3 - sqrt(3)) / 6, u = x - (i - unskew), v = z - (j - unskew);
        er_lattice_simplex_gradient(gradient, c->lattice, i, j);
        sum += pow(fmax(0, model.reach - u * u - v * v), model.power) *
               (model.with_gradient ? gradient[0] * u + gradient[1] * v : 1);
    }
    return model.scale * sum;
}

double simplex_model_error(check *c, simplex_model model)
{
    double worst = 0;
    for (int32_t sample = 0; sample < SIMPLEX_SAMPLES; sample++) {
        double x = sample_real(c, -256, 256), z = sample_real(c, -256, 256);
        worst = fmax(worst, fabs(er_lattice_simplex(c->lattice, x, z) - model_value(c, model, x, z)));
    }
    return worst;
}
