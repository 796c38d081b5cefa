/* Sets of the blocks that are evaluated together. */
#ifndef ER_DENSITY_BATCH_SET_H
#define ER_DENSITY_BATCH_SET_H

#include "base/base.h"

enum { ER_WINDOW = 1024 }; /* the most blocks evaluated together */

/* Sets that meet in one operation have the same length. */
typedef struct {
    size_t length; /* in words */
    uint64_t words[ER_WINDOW / 64];
} er_set;

/* 0 to count - 1, for a count of at least 1. */
static inline void er_set_fill(er_set *set, size_t count)
{
    set->length = (count + 63) / 64;
    for (size_t w = 0; w < set->length; w++)
        set->words[w] = w < count / 64 ? UINT64_MAX : (UINT64_C(1) << count % 64) - 1;
}

/* Says whether anything is left. `rest` may be either operand. */
static inline bool er_set_subtract(er_set *rest, const er_set *from, const er_set *taken)
{
    uint64_t any = 0;
    rest->length = from->length;
    for (size_t w = 0; w < rest->length; w++)
        any |= rest->words[w] = from->words[w] & ~taken->words[w];
    return any != 0;
}

/* The least member that is at least `from`, or ER_WINDOW. */
static inline size_t er_set_next(const er_set *set, size_t from)
{
    for (uint64_t later = UINT64_MAX << from % 64, w = from / 64; w < set->length; w++, later = UINT64_MAX)
        if (set->words[w] & later)
            return 64 * w + (size_t)__builtin_ctzll(set->words[w] & later);
    return ER_WINDOW;
}

/* One more than the greatest member below `limit`, which there must be. */
static inline size_t er_set_end(const er_set *set, size_t limit)
{
    size_t w = (limit - 1) / 64;
    uint64_t word = set->words[w] & UINT64_MAX >> -limit % 64;
    while (!word)
        word = set->words[--w];
    return 64 * w + 64 - (size_t)__builtin_clzll(word);
}

/* The head of a `for` loop that runs `i` over the members. */
#define ER_MEMBERS(i, set)                                                                                   \
    size_t i = er_set_next(set, 0);                                                                          \
    (i) < ER_WINDOW;                                                                                         \
    (i) = er_set_next(set, (i) + 1)

#endif
