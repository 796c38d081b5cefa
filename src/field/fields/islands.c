/* simplex, island and biome: the built-in End's fields by chunk. */
#include "field/fields/end_state.h"

#include "end/end.h"
#include "exact/end.h"
#include "exact/simplex.h"

static er_status simplex_points(double *values, er_cursor *cursor, const er_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        values[i] = er_end_simplex(er_end_of(cursor->field), java_l2i(batch->x[i]), java_l2i(batch->z[i]));
    return ER_OK;
}

static er_status enclose_simplex(mpq_t low, mpq_t high, er_cursor *cursor, const er_place *place,
                                 mpfr_prec_t precision)
{
    er_surd value;
    er_surd_init(value, 3);
    er_exact_simplex(value, &er_end_of(cursor->field)->simplex, place->x, place->z);
    er_status status = er_enclose_surd(low, high, value, precision);
    er_surd_clear(value);
    return status;
}

er_status er_open_simplex(er_field *field, const char *argument)
{
    (void)argument;
    static const er_methods emulated = {.points = simplex_points}, exact = {.enclose = enclose_simplex};
    field->low = -1;
    field->high = 1;
    return er_open_end(field, &emulated, &exact);
}

static er_status island_points(double *values, er_cursor *cursor, const er_batch *batch)
{
    return er_points_of_bytes(values, cursor, batch, er_end_island_points);
}

static er_status island_window(double *values, er_cursor *cursor, const er_window *window)
{
    return er_window_of_bytes(values, cursor, window, er_end_island_window);
}

static void count_islands(uint64_t *counts, const er_field *field, const er_window *window)
{
    uint64_t islands = er_end_island_census(er_fast_of(field), er_end_window_of(window));
    counts[0] += window->width * window->height - islands;
    counts[1] += islands;
}

static er_status exact_island_at(double *value, er_cursor *cursor, const er_place *place)
{
    *value = er_exact_island(er_end_of(cursor->field), place->x, place->z);
    return ER_OK;
}

er_status er_open_island(er_field *field, const char *argument)
{
    (void)argument;
    static const er_methods emulated = {
        .points = island_points, .window = island_window, .count = count_islands, .window_advantage = 4};
    static const er_methods exact = {.at = exact_island_at};
    field->flag_labels[0] = "no centre";
    field->flag_labels[1] = "island centre";
    return er_open_end(field, &emulated, &exact);
}

static er_status biome_points(double *values, er_cursor *cursor, const er_batch *batch)
{
    return er_points_of_bytes(values, cursor, batch, er_end_biome_points);
}

static er_status biome_window(double *values, er_cursor *cursor, const er_window *window)
{
    return er_window_of_bytes(values, cursor, window, er_end_biome_window);
}

static void count_biomes(uint64_t *counts, const er_field *field, const er_window *window)
{
    uint64_t found[ER_END_BIOME_COUNT];
    er_end_biome_census(found, er_fast_of(field), er_end_window_of(window));
    for (size_t biome = 0; biome < ER_END_BIOME_COUNT; biome++)
        counts[biome] += found[biome];
}

static er_status exact_biome_at(double *value, er_cursor *cursor, const er_place *place)
{
    *value = er_exact_biome(cursor->scratch, place->x, place->z);
    return ER_OK;
}

er_status er_open_end_biome(er_field *field, const char *argument)
{
    (void)argument;
    static const er_methods emulated = {
        .points = biome_points, .window = biome_window, .count = count_biomes, .window_advantage = 64};
    static const er_methods exact = {.at = exact_biome_at, ER_EXACT_SCRATCH};
    field->categories = er_end_biome_names;
    field->category_count = ER_END_BIOME_COUNT;
    ER_TRY(er_open_end(field, &emulated, &exact));
    field->blocks_must_fit = er_end_of(field)->floats;
    return ER_OK;
}
