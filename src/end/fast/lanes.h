/* Vectors as wide as the instruction set that the including file is compiled for. */
#ifndef ER_END_FAST_LANES_H
#define ER_END_FAST_LANES_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(__AVX512F__)
#include <immintrin.h>
#define INTRINSIC(name) _mm512_##name
enum { LANES = 16 };
#elif defined(__AVX2__)
#include <immintrin.h>
#define INTRINSIC(name) _mm256_##name
enum { LANES = 8 };
#elif defined(__SSE2__)
#include <emmintrin.h>
#define INTRINSIC(name) _mm_##name
enum { LANES = 4 };
#else
enum { LANES = 4 };
#endif

typedef float floats __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t words __attribute__((vector_size(4 * LANES)));

static inline floats load_floats(const float *from)
{
    floats value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline words load_words(const uint32_t *from)
{
    words value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void store_floats(float *to, floats value)
{
    memcpy(to, &value, sizeof value);
}

static inline floats all_floats(float value)
{
    return value - (floats){0};
}

/* `mask` is the result of a comparison. */
static inline floats lanes_select(ints mask, floats yes, floats no)
{
    return (floats)(((ints)yes & mask) | ((ints)no & ~mask));
}

/* Neither is for NaN. */

static inline floats lanes_min(floats a, floats b)
{
#ifdef INTRINSIC
    return INTRINSIC(min_ps)(a, b);
#else
    return lanes_select(a < b, a, b);
#endif
}

static inline floats lanes_max(floats a, floats b)
{
#ifdef INTRINSIC
    return INTRINSIC(max_ps)(a, b);
#else
    return lanes_select(a > b, a, b);
#endif
}

#endif
