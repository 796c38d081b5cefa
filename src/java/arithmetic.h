/* Java's arithmetic in defined C. Every emulation goes through these. */
#ifndef ER_JAVA_ARITHMETIC_H
#define ER_JAVA_ARITHMETIC_H

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#if defined(__FAST_MATH__) || FLT_EVAL_METHOD != 0
#error "the emulation needs every operation rounded once, in its own type"
#endif

/* Two's complement readings of a bit pattern. */

static inline int32_t java_int(uint32_t bits)
{
    return bits <= INT32_MAX ? (int32_t)bits : -(int32_t)~bits - 1;
}

static inline int64_t java_long(uint64_t bits)
{
    return bits <= INT64_MAX ? (int64_t)bits : -(int64_t)~bits - 1;
}

/* Wrapping operations, named after the JVM's instructions. */

static inline int32_t java_l2i(int64_t a)
{
    return java_int((uint32_t)a);
}

static inline int32_t java_iadd(int32_t a, int32_t b)
{
    return java_int((uint32_t)a + (uint32_t)b);
}

static inline int32_t java_isub(int32_t a, int32_t b)
{
    return java_int((uint32_t)a - (uint32_t)b);
}

static inline int32_t java_imul(int32_t a, int32_t b)
{
    return java_int((uint32_t)a * (uint32_t)b);
}

static inline int64_t java_ladd(int64_t a, int64_t b)
{
    return java_long((uint64_t)a + (uint64_t)b);
}

static inline int64_t java_lsub(int64_t a, int64_t b)
{
    return java_long((uint64_t)a - (uint64_t)b);
}

static inline int64_t java_lmul(int64_t a, int64_t b)
{
    return java_long((uint64_t)a * (uint64_t)b);
}

/* a >> count, keeping the sign, for 0 <= count < 64. */
static inline int64_t java_lshr(int64_t a, int32_t count)
{
    return a < 0 ? ~(~a >> count) : a >> count;
}

/* Math.floorDiv and Math.floorMod for b > 0. Java's / and % are C's. */

static inline int64_t java_floor_div(int64_t a, int64_t b)
{
    return a / b - (a % b < 0);
}

static inline int64_t java_floor_mod(int64_t a, int64_t b)
{
    return a % b + (a % b < 0 ? b : 0);
}

/* Casts truncate, saturate, and take NaN to 0. A float widens exactly, so these serve for floats too. */

static inline int32_t java_d2i(double v)
{
    if (v > -0x1p31 && v < 0x1p31)
        return (int32_t)v;
    return isnan(v) ? 0 : v < 0 ? INT32_MIN : INT32_MAX;
}

static inline int64_t java_d2l(double v)
{
    if (v > -0x1p63 && v < 0x1p63)
        return (int64_t)v;
    return isnan(v) ? 0 : v < 0 ? INT64_MIN : INT64_MAX;
}

/* Math.min and Math.max carry NaN, and put -0 below +0. */

static inline double java_min(double a, double b)
{
    return isnan(a) || a < b || (a == b && signbit(a)) ? a : b;
}

static inline double java_max(double a, double b)
{
    return isnan(a) || a > b || (a == b && !signbit(a)) ? a : b;
}

static inline float java_minf(float a, float b)
{
    return (float)java_min(a, b);
}

static inline float java_maxf(float a, float b)
{
    return (float)java_max(a, b);
}

/* Math.pow has no answer where C's says 1: for a base of 1 or -1 and an exponent that is not finite. */
static inline double java_pow(double base, double exponent)
{
    return fabs(base) == 1 && !isfinite(exponent) ? NAN : pow(base, exponent);
}

/* The game has rounded down in three ways. They agree on non-integers inside the int range. */
typedef enum {
    JAVA_FLOOR_LOW,       /* one too low at 0, -1, -2, ...; wraps to MAX at and below MIN */
    JAVA_FLOOR_WRAPPING,  /* wraps to MAX below MIN */
    JAVA_FLOOR_SATURATING /* stays at MIN below MIN */
} java_floor_rule;

static inline int32_t java_floor(double v, java_floor_rule rule)
{
    if (rule == JAVA_FLOOR_SATURATING)
        return java_d2i(floor(v));
    int32_t truncated = java_d2i(v);
    bool step_down = rule == JAVA_FLOOR_LOW ? !(v > 0) : v < truncated;
    return java_isub(truncated, step_down);
}

/* The same to a long, which the game never did by the first rule. */
static inline int64_t java_lfloor(double v, java_floor_rule rule)
{
    if (rule == JAVA_FLOOR_SATURATING)
        return java_d2l(floor(v));
    int64_t truncated = java_d2l(v);
    return java_lsub(truncated, v < (double)truncated);
}

static inline double java_lerp(double t, double a, double b)
{
    return a + t * (b - a);
}

static inline float java_lerpf(float t, float a, float b)
{
    return a + t * (b - a);
}

#endif
