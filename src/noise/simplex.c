#include "noise/simplex.h"

const int8_t er_simplex_gradients[12][2] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0},
                                            {1, 0}, {-1, 0}, {0, 1},  {0, -1},  {0, 1}, {0, -1}};

void er_simplex_draw(er_simplex *simplex, er_lcg *lcg)
{
    /* Three offsets are drawn, which the two-dimensional noise never uses. */
    for (int32_t axis = 0; axis < 3; axis++)
        er_lcg_double(lcg);

    uint8_t *p = simplex->permutation;
    for (int32_t k = 0; k < 256; k++)
        p[k] = (uint8_t)k;
    for (int32_t k = 0; k < 256; k++) {
        int32_t other = k + er_lcg_below(lcg, 256 - k);
        uint8_t kept = p[k];
        p[k] = p[other];
        p[other] = kept;
    }
}

er_simplex_place er_simplex_locate(double x, double z, java_floor_rule rule)
{
    er_simplex_place place;
    place.skew = (x + z) * ER_SIMPLEX_SKEW;
    place.skewed_x = x + place.skew;
    place.skewed_z = z + place.skew;
    place.i = java_floor(place.skewed_x, rule);
    place.j = java_floor(place.skewed_z, rule);
    place.index_sum = java_iadd(place.i, place.j);
    place.unskew = place.index_sum * ER_SIMPLEX_UNSKEW;
    place.corner_x = place.i - place.unskew;
    place.corner_z = place.j - place.unskew;
    place.u = x - place.corner_x;
    place.v = z - place.corner_z;
    return place;
}

static bool floor_fits(double v, java_floor_rule rule)
{
    return v < 0x1p31 && (rule == JAVA_FLOOR_LOW ? v > -0x1p31 : v >= -0x1p31);
}

bool er_simplex_fits(const er_simplex_place *place, java_floor_rule rule)
{
    return floor_fits(place->skewed_x, rule) && floor_fits(place->skewed_z, rule) &&
           (int64_t)place->i + place->j == place->index_sum;
}

static double corner_term(const int8_t gradient[2], double u, double v)
{
    double weight = (0.5 - u * u) - v * v;
    if (weight < 0)
        return 0;
    weight *= weight;
    return (weight * weight) * (gradient[0] * u + gradient[1] * v);
}

double er_simplex_value(const er_simplex *simplex, double x, double z, java_floor_rule rule)
{
    const double g = ER_SIMPLEX_UNSKEW;
    er_simplex_place place = er_simplex_locate(x, z, rule);
    uint32_t i = (uint32_t)place.i, j = (uint32_t)place.j;
    double u = place.u, v = place.v;
    uint32_t di = u > v, dj = 1 - di;

    double first = corner_term(er_simplex_gradient(simplex, i, j), u, v);
    double middle = corner_term(er_simplex_gradient(simplex, i + di, j + dj), (u - di) + g, (v - dj) + g);
    double last = corner_term(er_simplex_gradient(simplex, i + 1, j + 1), (u - 1) + 2 * g, (v - 1) + 2 * g);
    return 70 * ((first + middle) + last);
}
