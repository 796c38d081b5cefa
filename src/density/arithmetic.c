/* The vertices that combine their operands. One operation on floats, done in double and then narrowed, gives
 * the float result: a double has more than twice the digits. */
#include "density/step.h"

static double narrow(double value, bool floats)
{
    return floats ? (float)value : value;
}

static double cube(double v, bool floats)
{
    return narrow(narrow(v * v, floats) * v, floats);
}

static double clamp(double v, double min, double max)
{
    return v < min ? min : java_min(v, max);
}

static double power(double base, double exponent, bool folded)
{
    double size = fabs(exponent);
    if (!folded || (size != 0.5 && size != 1 && size != 2 && size != 3))
        return java_pow(base, exponent);
    float result = (float)(size == 0.5 ? sqrt(base)
                           : size == 1 ? base
                           : size == 2 ? base * base
                                       : cube(base, true));
    return exponent < 0 ? 1 / result : result;
}

static double to_multiple(er_node_type type, double value, double multiple)
{
    if (multiple == 0)
        return value;
    double count = (float)(value / multiple);
    /* Math.round gives an int, so it saturates and has neither NaN nor -0. */
    if (type == ER_FN_ROUND)
        return (float)java_d2i(floor(count + 0.5)) * multiple;
    return (type == ER_FN_FLOOR ? floor(count) : type == ER_FN_CEIL ? ceil(count) : trunc(count)) * multiple;
}

static double unary(const er_vertex *vertex, double v, bool floats)
{
    switch (vertex->type) {
    case ER_FN_ABS:
        return fabs(v);
    case ER_FN_SQUARE:
        return v * v;
    case ER_FN_CUBE:
        return cube(v, floats);
    case ER_FN_SQRT:
        return sqrt(v);
    case ER_FN_HALF_NEGATIVE:
        return v > 0 ? v : v * 0.5;
    case ER_FN_QUARTER_NEGATIVE:
        return v > 0 ? v : v * 0.25;
    case ER_FN_SQUEEZE:
        v = clamp(v, -1, 1);
        return narrow(v / 2, floats) - narrow(cube(v, floats) / 24, floats);
    case ER_FN_RECIPROCAL:
        return 1 / v;
    case ER_FN_NEGATE:
        return -v;
    case ER_FN_LOG:
        return log(v);
    case ER_FN_SIGN:
        return v > 0 ? 1 : v < 0 ? -1 : v;
    default:
        return clamp(v, vertex->numbers[0], vertex->numbers[1]);
    }
}

static double binary(const er_vertex *vertex, double a, double b)
{
    const er_variant *variant = &vertex->variant;
    switch (vertex->type) {
    case ER_FN_ADD:
        return a + b;
    case ER_FN_SUB:
        return a - b;
    case ER_FN_MUL:
        return a * b;
    case ER_FN_DIV:
        return variant->folded ? a * (float)(1 / b) : a / b;
    case ER_FN_MIN:
        return !variant->volume ? java_min(a, b) : b < a ? b : a;
    case ER_FN_MAX:
        return !variant->volume ? java_max(a, b) : b > a ? b : a;
    case ER_FN_POW:
        return power(a, b, variant->folded);
    default:
        return to_multiple(vertex->type, a, b);
    }
}

bool er_vertex_stops(const er_vertex *vertex, double first)
{
    if (!vertex->variant.shortcut)
        return false;
    if (vertex->type == ER_FN_MIN)
        return first < vertex->variant.limit;
    return vertex->type == ER_FN_MAX ? first > vertex->variant.limit : first == 0;
}

double er_vertex_arithmetic(const er_vertex *vertex, const double *operands, bool floats)
{
    double first = operands[0];
    if (er_vertex_stops(vertex, first))
        return vertex->type == ER_FN_MIN || vertex->type == ER_FN_MAX ? first : 0;
    if (vertex->type == ER_FN_LERP && (first == 0 || first == 1))
        return operands[first == 0 ? 1 : 2];
    if (vertex->type == ER_FN_LERP)
        return java_lerpf((float)first, (float)operands[1], (float)operands[2]);
    return narrow(vertex->arg_count == 1 ? unary(vertex, first, floats) : binary(vertex, first, operands[1]),
                  floats);
}
