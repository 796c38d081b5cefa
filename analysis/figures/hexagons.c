/* Where the islands' noise is not 0: one hexagon, the crystal, and the lattice that a 32-bit cell would give.
 */
#include "figures/grid.h"

#include <endrings/field.h>

enum { SAMPLES = 8, MAX_SIDE = 384 };

typedef struct {
    int64_t reach;                       /* from the origin, in the setup's unit */
    size_t side;                         /* in pixels, which divides twice the reach */
    int64_t (*narrow)(int64_t position); /* or NULL */
} survey;

/* Knuth's linear congruential generator, without its weak low bits. */
static int64_t draw_below(uint64_t *state, int64_t bound)
{
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int64_t)(*state >> 16) % bound;
}

static er_status put_row(er_table *table, const er_field *simplex, er_points *points, const survey *area,
                         size_t row)
{
    int64_t pixel = 2 * area->reach / (int64_t)area->side, north = (int64_t)row * pixel - area->reach;
    uint64_t state = row * UINT64_C(0x9e3779b97f4a7c15);
    er_points_clear(points);
    for (size_t sample = 0; sample < area->side * SAMPLES; sample++) {
        int64_t x = (int64_t)(sample / SAMPLES) * pixel - area->reach + draw_below(&state, pixel);
        int64_t z = north + draw_below(&state, pixel);
        ER_TRY(er_points_add_si(points, area->narrow ? area->narrow(x) : x, 0,
                                area->narrow ? area->narrow(z) : z));
    }
    double values[MAX_SIDE * SAMPLES];
    ER_TRY(er_field_values(values, simplex, points));
    er_table_long(table, north + pixel / 2);
    for (size_t column = 0; column < area->side; column++) {
        int64_t nonzero = 0;
        for (size_t sample = 0; sample < SAMPLES; sample++)
            nonzero += values[column * SAMPLES + sample] != 0;
        er_table_long(table, nonzero);
    }
    return ER_OK;
}

static er_status write_survey(er_table *table, er_setup *setup, survey area)
{
    int64_t pixel = 2 * area.reach / (int64_t)area.side;
    put_grid_header(table, pixel / 2 - area.reach, pixel, area.side);
    /* A row is too little work to share. */
    ER_TRY(er_setup_set_threads(setup, 1));
    er_field *simplex;
    ER_TRY(er_field_new(&simplex, setup, "simplex"));
    er_points *points = NULL;
    er_status status = er_points_new(&points);
    for (size_t row = 0; row < area.side && status == ER_OK; row++)
        status = put_row(table, simplex, points, &area, row);
    er_points_free(points);
    er_field_free(simplex);
    return status;
}

static er_status write_hexagon(er_table *table, er_setup *setup)
{
    er_setup_set_unit(setup, ER_CHUNK);
    return write_survey(table, setup, (survey){INT64_C(1) << 31, 256, NULL});
}

static er_status write_crystal(er_table *table, er_setup *setup)
{
    er_setup_set_model(setup, ER_MODEL_SCALER);
    return write_survey(table, setup, (survey){INT64_C(3) << 35, MAX_SIDE, NULL});
}

/* The block that the game would see if it held the cell in an int. */
static int64_t narrow_cell(int64_t block)
{
    int64_t low = (uint32_t)(block / ER_CELL);
    return (low > INT32_MAX ? low - (INT64_C(1) << 32) : low) * ER_CELL;
}

static er_status write_lattices(er_table *table, er_setup *setup)
{
    er_setup_set_model(setup, ER_MODEL_SCALER);
    return write_survey(table, setup, (survey){INT64_C(3) << 35, MAX_SIDE, narrow_cell});
}

#define NONZERO_COLUMNS(units)                                                                               \
    GRID_COLUMNS(units, "nonzero", "integer", "eighths",                                                     \
                 "how many of 8 jittered samples of `simplex` are not 0")

const dataset hexagon_dataset = {
    .name = "hexagon",
    .description = "The islands' noise over every chunk that an int can hold.",
    .model = "game; " DEFAULT_WORLD,
    .columns = NONZERO_COLUMNS("chunk"),
    .write_grid = write_hexagon,
};

const dataset crystal_dataset = {
    .name = "crystal",
    .description = "The islands' noise within 1.5 * 2^36 blocks, with the chunk narrowed to 32 bits.",
    .model = "scaler; " DEFAULT_WORLD,
    .columns = NONZERO_COLUMNS("block"),
    .write_grid = write_crystal,
};

const dataset lattices_dataset = {
    .name = "lattices",
    .description = "The crystal's window with the cell narrowed to 32 bits instead.",
    .model = "game, with the cell wrapped to 32 bits; " DEFAULT_WORLD,
    .columns = NONZERO_COLUMNS("block"),
    .write_grid = write_lattices,
};
