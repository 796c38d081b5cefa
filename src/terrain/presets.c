/* Reading presets.txt, which describes its own format. It is part of the library, so it is trusted. */
#include "terrain/presets.h"

#include <stdlib.h>
#include <string.h>

#include "java/version.h"

enum { SYMBOLS = 128, NAME_SIZE = 32, ENTRY_SIZE = 9 };

static const unsigned char presets[] = {
#include "src/terrain/presets.txt.inc"
    0};

typedef struct {
    er_biome_source source;
    er_climate_range ranges[SYMBOLS];
    char names[SYMBOLS][NAME_SIZE];
    const char *ids[]; /* and then the boxes */
} table;

/* The rest of the next line that starts so, or NULL. */
static const char *after(const char *text, const char *start)
{
    const char *line = strstr(text, start);
    return line ? line + strlen(start) : NULL;
}

static void read_symbols(table *made, bool later)
{
    for (const char *line = (const char *)presets; (line = after(line, "\nrange "));) {
        char *rest;
        er_climate_range *range = &made->ranges[(uint8_t)*line];
        range->min = (int32_t)strtol(line + 1, &rest, 10);
        range->max = (int32_t)strtol(rest, NULL, 10);
    }
    for (const char *line = (const char *)presets; (line = after(line, "\nbiome "));) {
        const char *name = line + 2, *end = name + strcspn(name, " \n");
        if (later && *end == ' ')
            name = end + 1;
        memcpy(made->names[(uint8_t)*line], name, strcspn(name, " \n"));
    }
}

er_status er_preset_source(er_biome_source **source, er_biome_source_type preset, er_version version)
{
    char name[ER_VERSION_NAME_SIZE], *text;
    bool later = er_version_has(version, ER_BIOMES_PALE_GARDEN);
    if (preset == ER_BIOMES_OVERWORLD && !later && !er_version_has(version, ER_BIOMES_CHERRY))
        return ER_FAIL(
            ER_INVALID,
            "the table of the biome preset minecraft:overworld is not known for Minecraft %s, only for "
            "1.20 to 1.21.3 and 1.21.5 to 26.1.2",
            er_version_name(name, version));
    const char *heading = preset == ER_BIOMES_NETHER ? "\npreset nether " : "\npreset overworld ";
    size_t count = strtoul(strstr((const char *)presets, heading) + strlen(heading), &text, 10);
    table *made = calloc(1, sizeof *made + count * (sizeof(char *) + sizeof(er_climate_box)));
    if (!made)
        return ER_OUT_OF_MEMORY();
    read_symbols(made, later);
    er_climate_box *boxes = (void *)(made->ids + count);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *entry = (const uint8_t *)text + 1 + i * ENTRY_SIZE;
        made->ids[i] = made->names[entry[0]];
        for (size_t axis = 0; axis < ER_CLIMATE_COUNT; axis++)
            boxes[i].ranges[axis] = made->ranges[entry[1 + axis]];
        boxes[i].offset = made->ranges[entry[1 + ER_CLIMATE_COUNT]].min;
    }
    made->source =
        (er_biome_source){.type = ER_BIOMES_LISTED, .count = count, .ids = made->ids, .boxes = boxes};
    *source = &made->source;
    return ER_OK;
}
