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

enum { DOUBLE_LANES = LANES / 2 };

typedef double doubles __attribute__((vector_size(4 * LANES)));
typedef float half_floats __attribute__((vector_size(2 * LANES)));
typedef int64_t longs __attribute__((vector_size(4 * LANES)));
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

static inline doubles load_doubles(const double *from)
{
    doubles value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void store_doubles(double *to, doubles value)
{
    memcpy(to, &value, sizeof value);
}

static inline doubles all_doubles(double value)
{
    return value - (doubles){0};
}

static inline half_floats lanes_narrow(doubles value)
{
    return __builtin_convertvector(value, half_floats);
}

static inline doubles lanes_widen(half_floats value)
{
#if defined(__AVX2__)
    return INTRINSIC(cvtps_pd)(value); /* which GCC 12 would do in halves */
#else
    return __builtin_convertvector(value, doubles);
#endif
}

/* Adding this rounds a double below 2^51 to an integer, and leaves that in its low bits. */
#define INTEGER_SHIFT 0x1.8p52

/* For values below 2^51 in size. */
static inline doubles lanes_floor(doubles value)
{
#if defined(__AVX2__)
    return INTRINSIC(floor_pd)(value);
#else
    doubles nearest = (value + INTEGER_SHIFT) - INTEGER_SHIFT;
    return nearest - (doubles)((longs)(nearest > value) & (longs)all_doubles(1));
#endif
}

/* a b + c, rounded once or twice: only for bounds, where either will do. */
static inline floats lanes_multiply_add(float a, floats b, floats c)
{
#if defined(__AVX2__) && defined(__FMA__)
    return INTRINSIC(fmadd_ps)(all_floats(a), b, c);
#else
    return a * b + c;
#endif
}

/* Bit k says whether lane k is above zero. */

static inline uint32_t positive_floats(floats value)
{
#if defined(__AVX512F__)
    return _mm512_cmp_ps_mask(value, all_floats(0), _CMP_GT_OQ);
#elif defined(INTRINSIC)
    return (uint32_t)INTRINSIC(movemask_ps)((floats)(value > 0));
#else
    uint32_t bits = 0;
    for (int32_t k = 0; k < LANES; k++)
        bits |= (uint32_t)(value[k] > 0) << k;
    return bits;
#endif
}

static inline uint32_t positive_doubles(doubles value)
{
#if defined(__AVX512F__)
    return _mm512_cmp_pd_mask(value, all_doubles(0), _CMP_GT_OQ);
#elif defined(INTRINSIC)
    return (uint32_t)INTRINSIC(movemask_pd)((doubles)(value > 0));
#else
    return (uint32_t)(value[0] > 0) | (uint32_t)(value[1] > 0) << 1;
#endif
}

/* Lists `first` + k for each lane k that is not zero, and returns their number. It may write LANES items. */
static inline size_t list_lanes(uint16_t *items, words value, size_t first)
{
#if defined(__AVX512VBMI2__)
    __mmask16 chosen = _mm512_test_epi32_mask((__m512i)value, (__m512i)value);
    __m256i all = _mm256_add_epi16(_mm256_set1_epi16((int16_t)first),
                                   _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    _mm256_storeu_si256((void *)items, _mm256_maskz_compress_epi16(chosen, all));
    return (size_t)__builtin_popcount(chosen);
#else
    size_t count = 0;
    uint32_t chosen = positive_floats((floats)((value != 0) & (ints)all_floats(1)));
    for (; chosen; chosen &= chosen - 1)
        items[count++] = (uint16_t)(first + (size_t)__builtin_ctz(chosen));
    return count;
#endif
}

/* java_lerp for any mix of vectors and their elements. */
#define LERP(t, a, b) ((a) + (t) * ((b) - (a)))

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
