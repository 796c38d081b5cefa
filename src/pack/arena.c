#include "pack/arena.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_WORDS = 1 << 13 };

struct er_arena_block {
    struct er_arena_block *previous;
    uint64_t words[];
};

void *er_arena_alloc(er_arena *arena, size_t count, size_t item_size)
{
    if (count > SIZE_MAX / 2 / item_size)
        return NULL;
    size_t words = (count * item_size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    if (!arena->last || words > arena->size - arena->used) {
        size_t size = ER_MAX(words, (size_t)BLOCK_WORDS);
        struct er_arena_block *block = calloc(1, sizeof *block + size * sizeof(uint64_t));
        if (!block)
            return NULL;
        block->previous = arena->last;
        *arena = (er_arena){block, 0, size};
    }
    arena->used += words;
    return arena->last->words + arena->used - words;
}

char *er_arena_copy(er_arena *arena, const char *bytes, size_t length)
{
    char *copy = er_arena_alloc(arena, length + 1, 1);
    return copy ? memcpy(copy, bytes, length) : NULL;
}

void er_arena_clear(er_arena *arena)
{
    while (arena->last) {
        struct er_arena_block *previous = arena->last->previous;
        free(arena->last);
        arena->last = previous;
    }
}
