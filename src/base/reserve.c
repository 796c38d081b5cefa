#include "base/base.h"

#include <stdlib.h>
#include <string.h>

er_status er_reserve(void *array, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return ER_OK;
    if (needed > SIZE_MAX / 2 / item_size)
        return ER_OUT_OF_MEMORY();

    size_t grown = ER_MAX(needed, 2 * *capacity);
    void *items;
    memcpy(&items, array, sizeof items);
    items = realloc(items, grown * item_size);
    if (!items)
        return ER_OUT_OF_MEMORY();
    memcpy(array, &items, sizeof items);
    *capacity = grown;
    return ER_OK;
}
