/* Numbering the names of blocks and of biomes. */
#ifndef ER_TERRAIN_NAMES_H
#define ER_TERRAIN_NAMES_H

#include "density/lookup.h"

/* No name has this number, so it also limits how many there are. */
enum { ER_NO_NAME = UINT16_MAX };

/* Start from {0}. The strings are borrowed, and stored without a vanilla namespace. */
typedef struct {
    const char **items;
    size_t count, capacity;
    er_lookup lookup;
} er_names;

void er_names_clear(er_names *names);

uint16_t er_names_find(const er_names *names, const char *id);

/* Gives the id the next number, unless it has one. */
er_status er_names_add(uint16_t *number, er_names *names, const char *id);

/* The same for several. */
er_status er_names_add_all(uint16_t *numbers, er_names *names, const char *const *ids, size_t count);

#endif
