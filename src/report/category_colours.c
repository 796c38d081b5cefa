/* Colours for biomes and blocks, chosen to suggest the thing. Other names get a colour from their hash. */
#include "report/palette.h"

#include <string.h>

#include "java/string.h"

static const struct {
    const char *name;
    uint32_t colour;
} colours[] = {
    {"the_end", 0x6f4a8e},     {"end_highlands", 0x0b4f8a},          {"end_midlands", 0x3c97cf},
    {"end_barrens", 0xb5d9ee}, {"small_end_islands", ER_SKY_COLOUR},
};

uint32_t er_category_colour(const char *name)
{
    for (size_t i = 0; i < ER_COUNT(colours); i++)
        if (strcmp(name, colours[i].name) == 0)
            return colours[i].colour;
    return er_blend((uint32_t)er_mix64((uint32_t)er_java_hash(name)) & 0xffffff, 0x808080, 60);
}
