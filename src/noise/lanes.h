/* Vectors of doubles, as wide as the instruction set that the including file is compiled for. */
#ifndef ER_NOISE_LANES_H
#define ER_NOISE_LANES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__AVX512F__)
#include <immintrin.h>
#define X86(name) _mm512_##name
enum { WIDTH = 8 };
#elif defined(__AVX2__)
#include <immintrin.h>
#define X86(name) _mm256_##name
enum { WIDTH = 4 };
#elif defined(__SSE2__)
#include <emmintrin.h>
#define X86(name) _mm_##name
enum { WIDTH = 2 };
#else
enum { WIDTH = 2 };
#endif

enum { EVERY_LANE = (1 << WIDTH) - 1 };

typedef double doubles __attribute__((vector_size(8 * WIDTH)));
typedef float singles __attribute__((vector_size(4 * WIDTH)));
typedef uint64_t longs __attribute__((vector_size(8 * WIDTH)));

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

#define NARROWED(v) __builtin_convertvector(v, singles)
#define WIDENED(v) __builtin_convertvector(v, doubles)

/* COMPARED gives a bit for each lane in which `a` is LT, LE, EQ, GE or GT `b`. */
#if defined(__AVX512F__)
#define COMPARED(a, relation, b) ((uint32_t)_mm512_cmp_pd_mask(a, b, _CMP_##relation##_OQ))
#else
#define RELATION_LT <
#define RELATION_LE <=
#define RELATION_EQ ==
#define RELATION_GE >=
#define RELATION_GT >
#define COMPARED(a, relation, b) doubles_bits((longs)((a)RELATION_##relation(b)))

static inline uint32_t doubles_bits(longs mask)
{
#ifdef X86
    return (uint32_t)X86(movemask_pd)((doubles)mask);
#else
    return (uint32_t)((mask[0] & 1) | (mask[1] & 2));
#endif
}
#endif

/* `test` is the result of a comparison. */
#define SELECT(test, yes, no) doubles_select((longs)(test), yes, no)

static inline doubles doubles_select(longs mask, doubles yes, doubles no)
{
    return (doubles)(((longs)yes & mask) | ((longs)no & ~mask));
}

static inline doubles doubles_abs(doubles v)
{
    return (doubles)((longs)v & INT64_MAX);
}

/* a > b ? a : b, and the same with <. */

static inline doubles doubles_max(doubles a, doubles b)
{
#ifdef X86
    return X86(max_pd)(a, b);
#else
    return SELECT(a > b, a, b);
#endif
}

static inline doubles doubles_min(doubles a, doubles b)
{
#ifdef X86
    return X86(min_pd)(a, b);
#else
    return SELECT(a < b, a, b);
#endif
}

static inline doubles doubles_lerp(doubles t, doubles a, doubles b)
{
    return a + t * (b - a);
}

/* A sum with this is rounded to a whole number, which its low bits hold in two's complement. */
#define UNIT_SPACING 0x1.8p52

/* For |v| < 2^51. The sign of a zero is not kept. */
static inline doubles doubles_floor(doubles v)
{
#if defined(__AVX512F__)
    return _mm512_roundscale_pd(v, _MM_FROUND_FLOOR);
#elif defined(__AVX2__)
    return _mm256_floor_pd(v);
#else
    doubles nearest = v + UNIT_SPACING - UNIT_SPACING;
    return nearest - SELECT(nearest > v, all_doubles(1), all_doubles(0));
#endif
}

/* Appends the lanes named by `bits` to a list and returns its new end, past which it may spoil a vector. */
static inline double *doubles_pack(double *end, doubles v, uint32_t bits)
{
#if defined(__AVX512F__)
    store_doubles(end, _mm512_mask_compress_pd(v, (__mmask8)bits, v));
    return end + __builtin_popcount(bits);
#else
    if (bits == EVERY_LANE || bits == 0) {
        store_doubles(end, v);
        return bits ? end + WIDTH : end;
    }
#pragma GCC unroll 4
    for (int32_t k = 0; k < WIDTH; k++) {
        *end = v[k];
        end += bits >> k & 1;
    }
    return end;
#endif
}

/* The reverse, with 0 in the other lanes. It advances *next, past which it may read a vector. */
static inline doubles doubles_unpack(const double **next, uint32_t bits)
{
    doubles v = load_doubles(*next);
#if defined(__AVX512F__)
    *next += __builtin_popcount(bits);
    return _mm512_mask_expand_pd((doubles){0}, (__mmask8)bits, v);
#else
    if (bits == EVERY_LANE) {
        *next += WIDTH;
        return v;
    }
#pragma GCC unroll 4
    for (int32_t k = 0; k < WIDTH; k++)
        v[k] = bits >> k & 1 ? *(*next)++ : 0;
    return v;
#endif
}

#endif
