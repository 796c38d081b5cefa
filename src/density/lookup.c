#include "density/lookup.h"

#include <stdlib.h>
#include <string.h>

static void insert(er_lookup *lookup, struct er_lookup_cell cell)
{
    size_t at = cell.hash & (lookup->capacity - 1);
    while (lookup->cells[at].item)
        at = (at + 1) & (lookup->capacity - 1);
    lookup->cells[at] = cell;
    lookup->count++;
}

er_status er_lookup_add(er_lookup *lookup, uint64_t hash, size_t item)
{
    if (2 * lookup->count >= lookup->capacity) {
        er_lookup larger = {.capacity = ER_MAX(64, 2 * lookup->capacity)};
        larger.cells = calloc(larger.capacity, sizeof *larger.cells);
        if (!larger.cells)
            return ER_OUT_OF_MEMORY();
        for (size_t i = 0; i < lookup->capacity; i++)
            if (lookup->cells[i].item)
                insert(&larger, lookup->cells[i]);
        free(lookup->cells);
        *lookup = larger;
    }
    insert(lookup, (struct er_lookup_cell){(uint32_t)hash, (uint32_t)item + 1});
    return ER_OK;
}

void er_lookup_empty(er_lookup *lookup)
{
    if (lookup->count)
        memset(lookup->cells, 0, lookup->capacity * sizeof *lookup->cells);
    lookup->count = 0;
}
