/* blocks, solid, surface, surface-depth and biome, from a pack's dimension. */
#include "field/fields/columns.h"

#include <endrings/terrain.h>

#include <stdio.h>
#include <stdlib.h>

#include "field/fields/pack_state.h"

/* Fills `values` from `count` positions, with room at `spare` for an int32_t each. */
typedef er_status reading(double *values, er_cursor *cursor, const er_position *positions, size_t count,
                          void *spare);

typedef struct {
    er_terrain *terrain;
    reading *read;
} terrain_state;

static const er_terrain *terrain_of(const er_field *field)
{
    return ((const terrain_state *)field->state)->terrain;
}

static er_status read_blocks(double *values, er_cursor *cursor, const er_position *positions, size_t count,
                             void *spare)
{
    er_block *blocks = spare;
    ER_TRY(er_terrain_blocks(blocks, cursor->scratch, positions, count));
    bool by_name = cursor->field->type == ER_FIELD_CATEGORY;
    for (size_t i = 0; i < count; i++)
        values[i] = by_name ? blocks[i] : er_terrain_is_solid(terrain_of(cursor->field), blocks[i]);
    return ER_OK;
}

static er_status read_levels(double *values, er_cursor *cursor, const er_position *positions, size_t count,
                             void *spare)
{
    int32_t *levels = spare;
    bool tops = cursor->field->is_relief;
    ER_TRY((tops ? er_terrain_tops : er_terrain_surface_depths)(levels, cursor->scratch, positions, count));
    for (size_t i = 0; i < count; i++)
        values[i] = tops && levels[i] == INT32_MIN ? ER_NO_VALUE : (double)levels[i];
    return ER_OK;
}

static er_status read_biomes(double *values, er_cursor *cursor, const er_position *positions, size_t count,
                             void *spare)
{
    er_biome *biomes = spare;
    ER_TRY(er_terrain_biomes(biomes, cursor->scratch, positions, count));
    for (size_t i = 0; i < count; i++)
        values[i] = biomes[i];
    return ER_OK;
}

static er_status terrain_points(double *values, er_cursor *cursor, const er_batch *batch)
{
    const terrain_state *state = cursor->field->state;
    er_position *positions = er_batch_positions(cursor, batch, sizeof(int32_t));
    return positions ? state->read(values, cursor, positions, batch->count, positions + batch->count)
                     : ER_NO_MEMORY;
}

static er_status terrain_at(double *value, er_cursor *cursor, const er_place *place)
{
    const terrain_state *state = cursor->field->state;
    er_position position;
    ER_TRY(er_position_of_mpz(&position, place->x, place->y, place->z));
    void *spare = er_buffer_get(&cursor->spare, sizeof(int32_t));
    return spare ? state->read(value, cursor, &position, 1, spare) : ER_NO_MEMORY;
}

static er_status list_blocks(char **text, const er_terrain *terrain, const er_block *blocks)
{
    er_text runs = {0};
    for (int32_t start = 0, end = 0; start < er_terrain_height(terrain); start = end) {
        while (end < er_terrain_height(terrain) && blocks[end] == blocks[start])
            end++;
        er_text_printf(&runs, "%s%s*%d", start ? "," : "", er_terrain_block_names(terrain)[blocks[start]],
                       end - start);
    }
    return er_text_finish(text, &runs);
}

static er_status list_solid_runs(char **text, const er_terrain *terrain, const er_block *blocks)
{
    er_text runs = {0};
    for (int32_t start = 0, end = 0; start < er_terrain_height(terrain); start = ++end) {
        while (end < er_terrain_height(terrain) && er_terrain_is_solid(terrain, blocks[end]))
            end++;
        if (end > start)
            er_add_solid_run(&runs, er_terrain_min_y(terrain) + start, er_terrain_min_y(terrain) + end - 1);
    }
    return er_finish_solid_runs(text, &runs);
}

static er_status column_text(char **text, er_cursor *cursor, const er_place *place)
{
    const er_terrain *terrain = terrain_of(cursor->field);
    er_position position;
    ER_TRY(er_position_of_mpz(&position, place->x, place->y, place->z));
    er_block *blocks =
        er_buffer_get(&cursor->spare, ((size_t)er_terrain_height(terrain) + 1) * sizeof *blocks);
    if (!blocks)
        return ER_NO_MEMORY;
    ER_TRY(er_terrain_columns(blocks, cursor->scratch, &position, 1));
    return (cursor->field->type == ER_FIELD_CATEGORY ? list_blocks : list_solid_runs)(text, terrain, blocks);
}

static er_status new_workspace(void **scratch, const er_field *field)
{
    er_workspace *workspace;
    ER_TRY(er_workspace_new(&workspace, terrain_of(field)));
    *scratch = workspace;
    return ER_OK;
}

static void free_workspace(void *scratch)
{
    er_workspace_free(scratch);
}

static void free_state(void *state)
{
    er_terrain_free(((terrain_state *)state)->terrain);
    free(state);
}

static er_status open_terrain(er_field *field, uint32_t parts, reading *read)
{
#define TERRAIN_METHODS                                                                                      \
    .points = terrain_points, .at = terrain_at, .new_scratch = new_workspace, .free_scratch = free_workspace
    static const er_methods of_values = {TERRAIN_METHODS},
                            of_columns = {TERRAIN_METHODS, .text = column_text};
    ER_TRY(er_require_blocks(field));
    ER_TRY(er_require_dimension(&field->setup));
    terrain_state *state = calloc(1, sizeof *state);
    if (!state)
        return ER_OUT_OF_MEMORY();
    state->read = read;
    field->state = state;
    field->free_state = free_state;
    field->methods = field->lists_column ? &of_columns : &of_values;
    field->unit = ER_BLOCK;
    field->is_costly = true;
    er_world_options world = er_world_of(&field->setup);
    return er_terrain_new(&state->terrain, field->setup.dimension, parts, &world);
}

static er_status open_blocks(er_field *field, reading *read)
{
    const er_setup *setup = &field->setup;
    field->uses_stage = true;
    er_status status = open_terrain(
        field, ER_TERRAIN_BLOCKS | (setup->no_surface_rules ? 0 : ER_TERRAIN_SURFACE_RULES), read);
    if (status != ER_INVALID || !field->state || setup->no_surface_rules)
        return status;

    char cause[ER_ERROR_SIZE];
    snprintf(cause, sizeof cause, "%s", er_error());
    er_world_options world = er_world_of(setup);
    ER_TRY(er_terrain_new(&((terrain_state *)field->state)->terrain, setup->dimension, ER_TERRAIN_BLOCKS,
                          &world));
    if (setup->stage_is_set || field->type == ER_FIELD_CATEGORY)
        return ER_FAIL(ER_INVALID, "%s; --stage noise does without the surface rules", cause);
    return er_sprintf(&field->note, "%s is taken before the surface rules: %s", field->name, cause);
}

er_status er_open_blocks(er_field *field, const char *argument)
{
    (void)argument;
    field->uses_y = field->lists_column = true;
    ER_TRY(open_blocks(field, read_blocks));
    field->categories = er_terrain_block_names(terrain_of(field));
    field->category_count = er_terrain_block_count(terrain_of(field));
    return ER_OK;
}

er_status er_open_pack_solid(er_field *field, const char *argument)
{
    (void)argument;
    ER_TRY(er_describe_solid(field));
    return open_blocks(field, read_blocks);
}

er_status er_open_pack_surface(er_field *field, const char *argument)
{
    (void)argument;
    ER_TRY(er_describe_surface(field));
    return open_blocks(field, read_levels);
}

er_status er_open_surface_depth(er_field *field, const char *argument)
{
    (void)argument;
    return open_terrain(field, ER_TERRAIN_SURFACE_DEPTH, read_levels);
}

er_status er_open_pack_biome(er_field *field, const char *argument)
{
    (void)argument;
    field->uses_y = true;
    ER_TRY(open_terrain(field, ER_TERRAIN_BIOMES, read_biomes));
    field->same_at_every_y = !er_terrain_biomes_use_y(terrain_of(field));
    field->categories = er_terrain_biome_names(terrain_of(field));
    field->category_count = er_terrain_biome_count(terrain_of(field));
    return ER_OK;
}
