/* nan, void and hexagon: the fields that exist at any integer width. */
#include "field/fields/end_state.h"

#include <endrings/hexagon.h>
#include <endrings/rings.h>

#include "end/end.h"

static er_status zero_points(double *values, er_cursor *cursor, const er_batch *batch)
{
    (void)cursor;
    for (size_t i = 0; i < batch->count; i++)
        values[i] = 0;
    return ER_OK;
}

static er_status nan_points(double *values, er_cursor *cursor, const er_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        values[i] = er_end_nan(er_end_of(cursor->field), batch->x[i], batch->z[i]);
    return ER_OK;
}

static er_status narrow_nan_at(double *value, er_cursor *cursor, const er_place *place)
{
    *value = er_ring_nan(place->x, place->z, cursor->field->setup.bits);
    return ER_OK;
}

static er_status void_points(double *values, er_cursor *cursor, const er_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        values[i] = er_end_void(er_end_of(cursor->field), batch->x[i], batch->z[i]);
    return ER_OK;
}

static er_status narrow_void_at(double *value, er_cursor *cursor, const er_place *place)
{
    *value = er_ring_void(place->x, place->z, cursor->field->setup.bits);
    return ER_OK;
}

static er_status open_rings(er_field *field, const er_methods *game_width, const er_methods *other_width)
{
    static const er_methods no_rings = {.points = zero_points};
    field->uses_bits = field->marks_void = true;
    ER_TRY(er_open_end(field, field->setup.bits == 32 ? game_width : other_width, &no_rings));
    field->has_rings = er_end_of(field)->rings && field->setup.model != ER_MODEL_EXACT;
    if (!field->has_rings)
        field->methods = &no_rings;
    return ER_OK;
}

er_status er_open_nan(er_field *field, const char *argument)
{
    (void)argument;
    static const er_methods game_width = {.points = nan_points}, other_width = {.at = narrow_nan_at};
    return open_rings(field, &game_width, &other_width);
}

er_status er_open_void(er_field *field, const char *argument)
{
    (void)argument;
    static const er_methods game_width = {.points = void_points}, other_width = {.at = narrow_void_at};
    return open_rings(field, &game_width, &other_width);
}

static er_status hexagon_points(double *values, er_cursor *cursor, const er_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        values[i] = er_end_in_hexagon(er_end_of(cursor->field), java_l2i(batch->x[i]), java_l2i(batch->z[i]));
    return ER_OK;
}

static er_status narrow_hexagon_at(double *value, er_cursor *cursor, const er_place *place)
{
    const er_setup *setup = &cursor->field->setup;
    mpz_t x, z;
    mpz_init_set(x, place->x);
    mpz_init_set(z, place->z);
    if (setup->model == ER_MODEL_SCALER) {
        er_bits_wrap(x, x, setup->bits);
        er_bits_wrap(z, z, setup->bits);
    }
    *value = er_hexagon_fits(x, z, setup->bits);
    mpz_clears(x, z, NULL);
    return ER_OK;
}

static er_status ideal_hexagon_at(double *value, er_cursor *cursor, const er_place *place)
{
    *value = er_hexagon_contains(place->x, place->z, cursor->field->setup.bits);
    return ER_OK;
}

er_status er_open_hexagon(er_field *field, const char *argument)
{
    (void)argument;
    static const er_methods game_width = {.points = hexagon_points}, other_width = {.at = narrow_hexagon_at};
    static const er_methods exact = {.at = ideal_hexagon_at};
    field->uses_bits = true;
    field->flag_labels[0] = "overflow";
    field->flag_labels[1] = "no overflow";
    return er_open_end(field, field->setup.bits == 32 ? &game_width : &other_width, &exact);
}
