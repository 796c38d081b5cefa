/* What the built-in End's fields share. */
#ifndef ER_FIELD_FIELDS_END_STATE_H
#define ER_FIELD_FIELDS_END_STATE_H

#include <endrings/end_terrain.h>

#include "field/field.h"

typedef struct {
    er_end *end;
    er_end_fast *fast;       /* NULL under the exact model */
    er_end_terrain *terrain; /* only for fields of blocks */
} er_end_state;

/* Gives the field that state, and whichever of the methods its model calls for. */
er_status er_open_end(er_field *field, const er_methods *emulated, const er_methods *exact);

static inline const er_end *er_end_of(const er_field *field)
{
    return ((const er_end_state *)field->state)->end;
}

static inline const er_end_fast *er_fast_of(const er_field *field)
{
    return ((const er_end_state *)field->state)->fast;
}

static inline er_end_window er_end_window_of(const er_window *window)
{
    return (er_end_window){window->x, window->z, window->width, window->height};
}

/* Evaluates a fast path that gives bytes. */
typedef void er_byte_window(uint8_t *bytes, size_t stride, const er_end_fast *fast, er_end_window window);
typedef void er_byte_points(uint8_t *bytes, const er_end_fast *fast, const int64_t *x, const int64_t *z,
                            size_t count);
er_status er_window_of_bytes(double *values, er_cursor *cursor, const er_window *window,
                             er_byte_window *fill);
er_status er_points_of_bytes(double *values, er_cursor *cursor, const er_batch *batch, er_byte_points *fill);

/* An er_exact_end as a cursor's scratch. */
er_status er_new_exact_scratch(void **scratch, const er_field *field);
void er_free_exact_scratch(void *scratch);
#define ER_EXACT_SCRATCH .new_scratch = er_new_exact_scratch, .free_scratch = er_free_exact_scratch

#endif
