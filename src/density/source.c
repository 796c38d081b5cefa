/* The vertices that read the position. */
#include "density/step.h"

static double clamped_gradient(const double *n, double y)
{
    double t = (y - n[0]) / (n[1] - n[0]);
    return t < 0 ? n[2] : t > 1 ? n[3] : java_lerp(t, n[2], n[3]);
}

static float gradient(const double *n, const er_position *position)
{
    int32_t axis = (int32_t)n[4], from = (int32_t)n[0], length = java_isub((int32_t)n[1], from);
    er_tiling tiling = (er_tiling)n[5];
    int32_t along;
    if (tiling == ER_TILING_CLAMP) {
        along = java_isub((int32_t)fmin(fmax(position->at[axis], fmin(n[0], n[1])), fmax(n[0], n[1])), from);
    } else {
        int64_t distance = java_isub(java_l2i(position->whole[axis]), from);
        int64_t tile = (int64_t)floor((double)distance / length); /* exact for 32-bit operands */
        along = (int32_t)(distance - tile * length);
        if (tiling == ER_TILING_MIRROR && tile % 2 != 0)
            along = length - along;
    }
    return (float)n[2] + (float)along * (((float)n[3] - (float)n[2]) / (float)length);
}

static float distance(const double *n, const er_position *position, bool scaler)
{
    float d[3];
    for (int32_t axis = 0; axis < 3; axis++)
        d[axis] = fabsf((float)(scaler ? n[axis] - position->at[axis]
                                       : java_isub((int32_t)n[axis], java_l2i(position->whole[axis]))));
    float square = d[0] * d[0] + d[1] * d[1] + d[2] * d[2];
    switch ((er_metric)n[3]) {
    case ER_EUCLIDEAN:
        return sqrtf(square);
    case ER_EUCLIDEAN_SQUARED:
        return square;
    case ER_MANHATTAN:
        return d[0] + d[1] + d[2];
    default:
        return fmaxf(fmaxf(d[0], d[1]), d[2]);
    }
}

double er_vertex_source(const er_vertex *vertex, const er_position *position, const er_graph *graph)
{
    const int64_t *block = position->whole;
    switch (vertex->type) {
    case ER_FN_Y_CLAMPED_GRADIENT:
        return clamped_gradient(vertex->numbers, position->at[1]);
    case ER_FN_GRADIENT:
        return gradient(vertex->numbers, position);
    case ER_FN_DISTANCE_TO_POINT:
        return distance(vertex->numbers, position, graph->options.scaler);
    case ER_FN_OLD_BLENDED_NOISE:
        return er_blended_value(vertex->blended, position->at);
    case ER_FN_END_ISLANDS:
        return er_end_scaler_density(graph->end, block[0], block[2]);
    case ER_FN_END_OUTER_ISLANDS:
        return (er_end_outer_height(graph->end, java_l2i(block[0] / 8), java_l2i(block[2] / 8)) - 8) / 128;
    default:
        return vertex->numbers[0];
    }
}

double er_vertex_rarity(const er_vertex *vertex, double input)
{
    if (vertex->numbers[0] == 0)
        return input < -0.5 ? 0.75 : input < 0 ? 1 : input < 0.5 ? 1.5 : 2;
    return input < -0.75 ? 0.5 : input < -0.5 ? 0.75 : input < 0.5 ? 1 : input < 0.75 ? 2 : 3;
}

static double noise_coordinate(const er_vertex *vertex, const double block[3], const double *operands,
                               int32_t axis)
{
    switch (vertex->type) {
    case ER_FN_NOISE:
        return block[axis] * vertex->numbers[axis == 1];
    case ER_FN_SHIFTED_NOISE:
        return block[axis] * vertex->numbers[axis == 1] + operands[axis];
    case ER_FN_SHIFT:
        return block[axis] * 0.25;
    case ER_FN_SHIFT_A:
        return axis == 1 ? 0 : block[axis] * 0.25;
    case ER_FN_SHIFT_B:
        return axis == 2 ? 0 : block[axis == 0 ? 2 : 0] * 0.25;
    default:
        return block[axis] / er_vertex_rarity(vertex, operands[0]);
    }
}

void er_vertex_noise_position(double position[3], const er_vertex *vertex, const double block[3],
                              const double *operands)
{
    for (int32_t axis = 0; axis < 3; axis++)
        position[axis] = noise_coordinate(vertex, block, operands, axis);
}
