/* solid and surface: the built-in End's blocks. */
#include "field/fields/end_state.h"

#include "base/number.h"
#include "field/fields/columns.h"

/* A lone column costs about as much as this many in a window. */
enum { WINDOW_ADVANTAGE = 400 };

static const er_end_terrain *terrain_of(const er_cursor *cursor)
{
    return ((const er_end_state *)cursor->field->state)->terrain;
}

static double surface_value(int8_t surface)
{
    return surface >= 0 ? (double)surface : surface == ER_END_SURFACE_VOID ? NAN : ER_NO_VALUE;
}

static er_status widen_surfaces(double *values, const int8_t *surfaces, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] = surface_value(surfaces[i]);
    return ER_OK;
}

static er_status surface_points(double *values, er_cursor *cursor, const er_batch *batch)
{
    int8_t *surfaces = er_buffer_get(&cursor->spare, batch->count);
    if (!surfaces)
        return ER_NO_MEMORY;
    ER_TRY(er_end_surface_points(surfaces, terrain_of(cursor), batch->x, batch->z, batch->count));
    return widen_surfaces(values, surfaces, batch->count);
}

static er_status surface_window(double *values, er_cursor *cursor, const er_window *window)
{
    int8_t *surfaces = er_buffer_get(&cursor->spare, window->width * window->height);
    if (!surfaces)
        return ER_NO_MEMORY;
    ER_TRY(er_end_surface_window(surfaces, window->width, terrain_of(cursor), er_end_window_of(window)));
    return widen_surfaces(values, surfaces, window->width * window->height);
}

static er_status surface_at(double *value, er_cursor *cursor, const er_place *place)
{
    int8_t surface;
    ER_TRY(er_end_column_at(NULL, &surface, terrain_of(cursor), place->x, place->z));
    return widen_surfaces(value, &surface, 1);
}

static double solid_value(const er_field *field, const er_end_column *column, int64_t x, int64_t y, int64_t z)
{
    return er_end_column_solid(column, y) ? 1 : er_end_void(er_end_of(field), x, z) ? NAN : 0;
}

/* A section asks for each column many times in a row. */
static er_status solid_points(double *values, er_cursor *cursor, const er_batch *batch)
{
    er_end_column column;
    for (size_t i = 0; i < batch->count; i++) {
        if (i == 0 || batch->x[i] != batch->x[i - 1] || batch->z[i] != batch->z[i - 1])
            ER_TRY(er_end_column_points(&column, terrain_of(cursor), batch->x + i, batch->z + i, 1));
        values[i] = solid_value(cursor->field, &column, batch->x[i], batch->y[i], batch->z[i]);
    }
    return ER_OK;
}

static er_status solid_window(double *values, er_cursor *cursor, const er_window *window)
{
    er_end_column *columns = er_buffer_get(&cursor->spare, window->width * window->height * sizeof *columns);
    if (!columns)
        return ER_NO_MEMORY;
    ER_TRY(er_end_column_window(columns, window->width, terrain_of(cursor), er_end_window_of(window)));
    for (int64_t z = window->z; z < window->z + (int64_t)window->height; z++)
        for (int64_t x = window->x; x < window->x + (int64_t)window->width; x++)
            *values++ = solid_value(cursor->field, columns++, x, window->y, z);
    return ER_OK;
}

static er_status column_at(er_end_column *column, const er_cursor *cursor, const er_place *place)
{
    if (!er_mpz_below(place->x, ER_SMALL_BITS) || !er_mpz_below(place->z, ER_SMALL_BITS))
        return er_end_column_at(column, NULL, terrain_of(cursor), place->x, place->z);
    int64_t x = mpz_get_si(place->x), z = mpz_get_si(place->z);
    return er_end_column_points(column, terrain_of(cursor), &x, &z, 1);
}

static er_status solid_at(double *value, er_cursor *cursor, const er_place *place)
{
    er_end_column column;
    ER_TRY(column_at(&column, cursor, place));
    *value = solid_value(cursor->field, &column, er_end_scaler_fold(place->x), er_end_scaler_fold(place->y),
                         er_end_scaler_fold(place->z));
    return ER_OK;
}

static er_status solid_text(char **text, er_cursor *cursor, const er_place *place)
{
    er_end_column column;
    ER_TRY(column_at(&column, cursor, place));
    er_text runs = {0};
    for (int32_t low, high = -1; er_end_column_run(&low, &high, &column, high + 1);)
        er_add_solid_run(&runs, low, high);
    return er_finish_solid_runs(text, &runs);
}

static er_status open_terrain(er_field *field, const er_methods *methods)
{
    ER_TRY(er_open_end(field, methods, NULL));
    er_end_state *state = field->state;
    return er_end_terrain_new(&state->terrain, state->fast, field->setup.no_wrap);
}

er_status er_open_end_surface(er_field *field, const char *argument)
{
    (void)argument;
    static const er_methods methods = {.points = surface_points,
                                       .window = surface_window,
                                       .at = surface_at,
                                       .window_advantage = WINDOW_ADVANTAGE};
    ER_TRY(er_describe_surface(field));
    return open_terrain(field, &methods);
}

er_status er_open_end_solid(er_field *field, const char *argument)
{
    (void)argument;
    static const er_methods methods = {.points = solid_points,
                                       .window = solid_window,
                                       .at = solid_at,
                                       .text = solid_text,
                                       .window_advantage = WINDOW_ADVANTAGE};
    ER_TRY(er_describe_solid(field));
    return open_terrain(field, &methods);
}
