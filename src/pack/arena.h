/* Memory that is freed all at once. */
#ifndef ER_PACK_ARENA_H
#define ER_PACK_ARENA_H

#include "base/base.h"

/* Start from {0}. */
typedef struct {
    struct er_arena_block *last;
    size_t used, size;
} er_arena;

/* Zeroed and aligned for pointers and doubles; NULL if memory runs out. */
void *er_arena_alloc(er_arena *arena, size_t count, size_t item_size);
char *er_arena_copy(er_arena *arena, const char *bytes, size_t length);

void er_arena_clear(er_arena *arena);

#endif
