/* What a field provides. Adding a quantity is one `open` function and one entry in table.c. */
#ifndef ER_FIELD_FIELD_H
#define ER_FIELD_FIELD_H

#include <endrings/field.h>
#include <endrings/real.h>

#include <math.h>

#include "base/base.h"
#include "field/setup.h"

/* Coordinates below 2^ER_SMALL_BITS travel as int64_t, with room to multiply them up to blocks. */
enum { ER_SMALL_BITS = 56 };

/* Inside this module NaN marks the void, even in a flag, so that pictures can tell it from empty sky. */
#define ER_NO_VALUE (-INFINITY) /* in a field with `has_gaps` */

/* x and z count the field's unit in all of these. */

typedef struct {
    mpz_t x, y, z;
    mpq_t real[3]; /* the position in blocks before it was rounded down; only for `real_positions` */
} er_place;

typedef struct {
    size_t count;
    const int64_t *x, *y, *z;
} er_batch;

/* Results run row by row. */
typedef struct {
    int64_t x, y, z;
    size_t width, height;
} er_window;

typedef struct {
    void *data;
    size_t capacity;
} er_buffer;

/* One thread's use of a field. */
typedef struct {
    const er_field *field;
    void *scratch; /* the methods' own */
    er_place place;
    er_buffer coordinates, values, window, spare;
} er_cursor;

/* A field has at least one of points, at and enclose; cursor.c derives the rest. */
typedef struct {
    er_status (*points)(double *values, er_cursor *cursor, const er_batch *batch);
    er_status (*window)(double *values, er_cursor *cursor, const er_window *window);

    /* Without this, far coordinates are folded by er_end_scaler_fold and passed to `points`. */
    er_status (*at)(double *value, er_cursor *cursor, const er_place *place);
    er_status (*enclose)(mpq_t low, mpq_t high, er_cursor *cursor, const er_place *place,
                         mpfr_prec_t precision);

    /* Where the text is not just the value's. */
    er_status (*text)(char **text, er_cursor *cursor, const er_place *place);

    /* Adds to the count of each value, where that is faster than filling the window. */
    void (*count)(uint64_t *counts, const er_field *field, const er_window *window);

    er_status (*new_scratch)(void **scratch, const er_field *field);
    void (*free_scratch)(void *scratch);

    /* A window pays if it has fewer than this many values for each point wanted. */
    size_t window_advantage;
} er_methods;

struct er_field {
    er_setup setup;
    char *name, *note;
    er_unit unit;
    er_field_type type;
    const er_methods *methods;
    void *state;
    void (*free_state)(void *state);

    const char *const *categories;
    size_t category_count;
    const char *flag_labels[2]; /* what 0 and 1 mean, for a legend */
    double low, high;           /* the range that pictures show, if low < high */

    bool uses_y, uses_bits, uses_digits, uses_packs, uses_evaluation, uses_stage, lists_column;
    bool same_at_every_y; /* it takes a y, but here that changes nothing */
    bool real_positions;  /* fractions of a block count */
    bool blocks_must_fit; /* under the game's model even a coarser position must fit 32 bits as a block */
    bool has_gaps;        /* ER_NO_VALUE and NaN both print as missing */
    bool marks_void;      /* 1 means void */
    bool has_rings;       /* it marks void, and there is some */
    bool is_costly;       /* a pixel gets one jittered sample unless more are asked for */
    bool is_whole;        /* its text is an integer, which a double may not hold */
    bool is_relief;       /* values are heights in blocks */
    bool is_difference;
    er_model compared[2]; /* in a difference */
};

/* Fills in a field whose setup, name, unit and type are set. `argument` follows the colon in the name. */
typedef er_status er_field_opener(er_field *field, const char *argument);

er_field_opener er_open_nan, er_open_void, er_open_hexagon;
er_field_opener er_open_simplex, er_open_island, er_open_height, er_open_land, er_open_density,
    er_open_end_biome;
er_field_opener er_open_end_solid, er_open_end_surface, er_open_formula, er_open_noise, er_open_function;
er_field_opener er_open_blocks, er_open_pack_solid, er_open_pack_surface, er_open_surface_depth,
    er_open_pack_biome;

/* ER_INVALID if the model cannot hold this coordinate, given in the setup's unit. */
er_status er_field_check_coordinate(const er_field *field, const mpz_t coordinate, er_axis axis);

er_status er_field_check_corners(const er_field *field, const mpz_t x0, const mpz_t z0, const mpz_t x1,
                                 const mpz_t z1);

/* ER_INVALID if the box is empty. */
er_status er_check_box(const mpz_t x0, const mpz_t z0, const mpz_t x1, const mpz_t z1);

/* The last unit of the field that meets a coordinate in the setup's unit. The two may share storage. */
void er_last_unit(mpz_t last, const mpz_t coordinate, const er_field *field);

/* A value as callers see it, with the void as 0 in a flag. */
static inline double er_public_value(const er_field *field, double value)
{
    if (field->has_gaps && value == ER_NO_VALUE)
        return NAN;
    return field->type == ER_FIELD_FLAG && isnan(value) ? 0 : value;
}

er_status er_value_text(char **text, const er_field *field, double value);

/* After a failure too, the cursor must be cleared. */
er_status er_cursor_init(er_cursor *cursor, const er_field *field);
void er_cursor_clear(er_cursor *cursor);

er_status er_cursor_points(double *values, er_cursor *cursor, const er_batch *batch);
er_status er_cursor_window(double *values, er_cursor *cursor, const er_window *window);
er_status er_cursor_at(double *value, er_cursor *cursor, const er_place *place);
er_status er_cursor_text(char **text, er_cursor *cursor, const er_place *place);

/* The er_enclosure of an er_field_real, for a field that has `enclose`. */
typedef struct {
    er_cursor *cursor;
    const er_place *place;
} er_field_real;
er_status er_enclose_field(mpq_t low, mpq_t high, const void *number, mpfr_prec_t precision);

/* Sets the cursor's own place from whole coordinates in the field's unit, and returns it. */
const er_place *er_cursor_move(er_cursor *cursor, int64_t x, int64_t y, int64_t z);

/* Completes a place whose x, y and z were just set. */
void er_place_settle(er_place *place, const er_field *field);

/* At least `size` bytes, not preserved from the last call; NULL if memory ran out. */
void *er_buffer_get(er_buffer *buffer, size_t size);

/* Runs tasks 0 to count - 1 on the setup's threads, reporting progress from `start` to `stop`. The error
 * returned is that of the lowest task to fail. */
typedef er_status (*er_task)(er_cursor *cursor, size_t index, void *context);
er_status er_field_run(const er_field *field, er_task task, void *context, size_t count, double start,
                       double stop);

#endif
