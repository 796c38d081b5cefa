/* A hash index over items that the caller keeps in an array. */
#ifndef ER_DENSITY_LOOKUP_H
#define ER_DENSITY_LOOKUP_H

#include "base/base.h"

#define ER_NOT_FOUND SIZE_MAX

/* Start from {0}, and free `cells` at the end. Items are numbered below 2^32 - 1. */
typedef struct {
    struct er_lookup_cell {
        uint32_t hash, item; /* item + 1; 0 in an empty cell */
    } * cells;
    size_t capacity, count;
} er_lookup;

/* The item with this hash that `matches`, or ER_NOT_FOUND. */
static inline size_t er_lookup_find(const er_lookup *lookup, uint64_t hash,
                                    bool (*matches)(const void *key, size_t item), const void *key)
{
    for (size_t at = (uint32_t)hash; lookup->capacity; at++) {
        struct er_lookup_cell cell = lookup->cells[at & (lookup->capacity - 1)];
        if (!cell.item)
            break;
        if (cell.hash == (uint32_t)hash && matches(key, cell.item - 1))
            return cell.item - 1;
    }
    return ER_NOT_FOUND;
}

er_status er_lookup_add(er_lookup *lookup, uint64_t hash, size_t item);

void er_lookup_empty(er_lookup *lookup);

static inline uint64_t er_hash_add(uint64_t hash, uint64_t word)
{
    return er_mix64(hash * UINT64_C(0x9e3779b97f4a7c15) + word + 1);
}

static inline uint64_t er_hash_triple(uint64_t hash, const int64_t words[3])
{
    return er_hash_add(er_hash_add(er_hash_add(hash, (uint64_t)words[0]), (uint64_t)words[1]),
                       (uint64_t)words[2]);
}

#endif
