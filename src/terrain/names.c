#include "terrain/names.h"

#include <stdlib.h>
#include <string.h>

#include "pack/packs.h"

typedef struct {
    const er_names *names;
    const char *name;
} query;

static uint64_t hash_of(const char *name)
{
    uint64_t hash = 0;
    while (*name)
        hash = er_hash_add(hash, (uint8_t)*name++);
    return hash;
}

static bool is_wanted(const void *key, size_t item)
{
    const query *wanted = key;
    return strcmp(wanted->names->items[item], wanted->name) == 0;
}

void er_names_clear(er_names *names)
{
    free(names->items);
    free(names->lookup.cells);
}

uint16_t er_names_find(const er_names *names, const char *id)
{
    query wanted = {names, er_id_short(id)};
    size_t item = er_lookup_find(&names->lookup, hash_of(wanted.name), is_wanted, &wanted);
    return item == ER_NOT_FOUND ? ER_NO_NAME : (uint16_t)item;
}

er_status er_names_add(uint16_t *number, er_names *names, const char *id)
{
    *number = er_names_find(names, id);
    if (*number != ER_NO_NAME)
        return ER_OK;
    if (names->count == ER_NO_NAME)
        return ER_FAIL(ER_LIMIT, "the dimension has more than %d kinds of block or of biome", ER_NO_NAME);
    ER_TRY(er_reserve(&names->items, &names->capacity, names->count + 1, sizeof *names->items));
    ER_TRY(er_lookup_add(&names->lookup, hash_of(er_id_short(id)), names->count));
    names->items[names->count] = er_id_short(id);
    *number = (uint16_t)names->count++;
    return ER_OK;
}

er_status er_names_add_all(uint16_t *numbers, er_names *names, const char *const *ids, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ER_TRY(er_names_add(&numbers[i], names, ids[i]));
    return ER_OK;
}
