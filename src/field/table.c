#include "field/field.h"

#include <stdlib.h>
#include <string.h>

/* A name with a colon takes an argument. */
static const struct {
    const char *name;
    er_unit unit;
    er_field_type type;
    er_field_opener *open, *open_in_packs; /* either may be NULL */
    const char *summary;
} fields[] = {
    {"nan", ER_CELL, ER_FIELD_FLAG, er_open_nan, NULL, "1 where a cell's height is NaN"},
    {"void", ER_BLOCK, ER_FIELD_FLAG, er_open_void, NULL, "1 where a ring empties the column"},
    {"hexagon", ER_CHUNK, ER_FIELD_FLAG, er_open_hexagon, NULL,
     "1 where the simplex sample does not overflow"},
    {"simplex", ER_CHUNK, ER_FIELD_NUMBER, er_open_simplex, NULL, "the noise that places islands"},
    {"island", ER_CHUNK, ER_FIELD_FLAG, er_open_island, NULL, "1 at an island's centre"},
    {"height", ER_CELL, ER_FIELD_NUMBER, er_open_height, NULL, "the island height, from -100 to 80"},
    {"land", ER_CELL, ER_FIELD_FLAG, er_open_land, NULL, "1 where the height is above 8"},
    {"density", ER_BLOCK, ER_FIELD_NUMBER, er_open_density, NULL, "the island density, (height - 8) / 128"},
    {"biome", ER_CHUNK, ER_FIELD_CATEGORY, er_open_end_biome, er_open_pack_biome,
     "the biome, before per-block jitter"},
    {"solid", ER_BLOCK, ER_FIELD_FLAG, er_open_end_solid, er_open_pack_solid,
     "the solid ranges of y in a column"},
    {"surface", ER_BLOCK, ER_FIELD_NUMBER, er_open_end_surface, er_open_pack_surface, "the highest solid y"},
    {"blocks", ER_BLOCK, ER_FIELD_CATEGORY, NULL, er_open_blocks, "a pack's column, from the bottom up"},
    {"surface-depth", ER_BLOCK, ER_FIELD_NUMBER, NULL, er_open_surface_depth,
     "the depth of its surface layer"},
    {"noise:ID", ER_BLOCK, ER_FIELD_NUMBER, NULL, er_open_noise, "one of its noises"},
    {"function:ID", ER_BLOCK, ER_FIELD_NUMBER, NULL, er_open_function, "one of its density functions"},
    {"router:NAME", ER_BLOCK, ER_FIELD_NUMBER, NULL, er_open_function, "an entry of its noise router"},
    {"formula:EXPR", ER_BLOCK, ER_FIELD_NUMBER, er_open_formula, NULL,
     "a Java expression over int x, y and z"},
};

bool er_field_list(const char **name, const char **summary, size_t index)
{
    if (index >= ER_COUNT(fields))
        return false;
    *name = fields[index].name;
    *summary = fields[index].summary;
    return true;
}

/* What follows the entry's colon in `name`, or NULL if the name is not the entry's. */
static const char *argument_of(const char *name, const char *entry)
{
    const char *colon = strchr(entry, ':');
    if (!colon)
        return strcmp(name, entry) == 0 ? "" : NULL;
    size_t length = (size_t)(colon - entry) + 1;
    return strncmp(name, entry, length) == 0 ? name + length : NULL;
}

static er_status open_field(er_field *field)
{
    for (size_t i = 0; i < ER_COUNT(fields); i++) {
        const char *argument = argument_of(field->name, fields[i].name);
        if (!argument)
            continue;
        field->unit = fields[i].unit;
        field->type = fields[i].type;
        field->uses_packs = field->setup.packs && fields[i].open_in_packs;
        if (!field->uses_packs && !fields[i].open)
            return ER_FAIL(ER_INVALID, "%.80s comes from a data pack; name one with --pack", field->name);
        return (field->uses_packs ? fields[i].open_in_packs : fields[i].open)(field, argument);
    }
    er_error_set("unknown field '%.80s'; use %s", field->name, fields[0].name);
    for (size_t i = 1; i < ER_COUNT(fields); i++)
        er_error_set("%s, %s", er_error(), fields[i].name);
    return ER_INVALID;
}

er_status er_field_new(er_field **field, const er_setup *setup, const char *name)
{
    er_field *made = malloc(sizeof *made);
    if (!made)
        return ER_OUT_OF_MEMORY();
    *made = (er_field){.setup = *setup, .name = strdup(name)};
    er_status status = made->name ? open_field(made) : ER_OUT_OF_MEMORY();
    if (status != ER_OK) {
        er_field_free(made);
        return status;
    }
    made->uses_digits |= made->methods->enclose && !made->methods->text;
    made->is_costly |= setup->model == ER_MODEL_EXACT && !made->methods->points;
    *field = made;
    return ER_OK;
}
