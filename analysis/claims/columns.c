/* The article on the step from cells to blocks. */
#include "stage.h"

enum { SEARCHED_BLOCKS = 1 << 20 };

static int64_t first_void_column(const check *c, int64_t direction)
{
    int64_t x = 0;
    while (x * direction < SEARCHED_BLOCKS && !er_end_void(c->end, x, 0))
        x += direction;
    return x;
}

static er_status first_void(check *c)
{
    int64_t east = first_void_column(c, 1), west = first_void_column(c, -1);
    show(c,
         "Walking out along z = 0, the first empty column is %" PRId64 " in the east and %" PRId64
         " in the west.",
         east, west);
    if (east != stated_integer(c, "x"))
        return counterexample(c, "the first void column on z = 0 is x = %" PRId64, east);
    return holds(c, ENUMERATED, "every column from 0 to %" PRId64 " on z = 0; westward it begins at %" PRId64,
                 east, west);
}

/* Where the End's density first is NaN, near `from`, when the pack evaluator interpolates over cells of
 * 4 `size` blocks. A size of 0 leaves the interpolation out. */
static er_status first_nan_density(int64_t *x, check *c, int64_t from, int32_t size)
{
    char settings[128];
    snprintf(settings, sizeof settings,
             "`noise`: {`min_y`: 0, `height`: 16, `size_horizontal`: %" PRId32 ", `size_vertical`: 1}",
             size ? size : 2);
    ER_TRY(stage_set(c, (stage_pack){.settings = settings,
                                     .router = "`final_density`: {`type`: `interpolated`,"
                                               "`argument`: {`type`: `end_islands`}}"}));
    ER_TRY(stage_route(c, "final_density", size ? ER_IN_CHUNK : ER_AT_POINT));
    for (*x = from - 64; *x < from + 64 && !isnan(stage_density_at(c, *x, 0, 0));)
        ++*x;
    if (size)
        show(c, "Interpolated over cells of %" PRId32 " blocks, the density is first NaN at x = %" PRId64 ".",
             4 * size, *x);
    else
        show(c, "Without interpolation, the density is first NaN at x = %" PRId64 ".", *x);
    return ER_OK;
}

static er_status first_void_cause(check *c)
{
    /* The article's account: a column is empty when the square of its own cell overflows. */
    int64_t ahead = stated_integer(c, "cells looked ahead"), predicted = 0, plain, narrow, game;
    while ((predicted / 8 + ahead) * (predicted / 8 + ahead) < INT64_C(1) << 31)
        predicted++;
    show(c, "That account puts the first void at x = %" PRId64 ".", predicted);
    ER_TRY(first_nan_density(&plain, c, predicted, 0));
    ER_TRY(first_nan_density(&narrow, c, predicted, 1));
    ER_TRY(first_nan_density(&game, c, predicted, 2));
    if (predicted == game)
        return holds(c, PROVED, "the account gives %" PRId64 ", as the End's interpolation does", game);
    return counterexample(c,
                          "rounding down gives %" PRId64 "; the density turns NaN at %" PRId64
                          " uninterpolated, %" PRId64 " with 4-block cells and %" PRId64 " with the End's 8",
                          predicted, plain, narrow, game);
}

static double density_of_cell(const check *c, int64_t cell_x)
{
    return ((double)er_end_height(c->end, (int32_t)cell_x, 0) - 8) / 128;
}

static er_status cell_floor(check *c)
{
    /* On the main island's slopes every cell has a height of its own. */
    enum { REACH = 192 };
    int64_t step = stated_integer(c, "blocks between samples");
    for (int64_t distance = 0; distance <= REACH; distance += step)
        for (int64_t sign = 1; sign >= -1; sign -= 2) {
            int64_t x = sign * distance, cell = floor_divide(x, 8);
            double density = er_end_density(c->end, (int32_t)x, 0);
            if (density == density_of_cell(c, cell))
                continue;
            for (int64_t near = cell; near <= cell + 1; near++)
                show(c, "Cell %" PRId64 " has the density %.7g.", near, density_of_cell(c, near));
            show(c,
                 "Java's %" PRId64
                 " / 8 is %.0f. At multiples of 8, which terrain samples, the two rules agree.",
                 x, java(c, "%" PRId64 " / 8", x));
            return counterexample(c, "block %" PRId64 " has the density %.7g, but cell %" PRId64 " has %.7g",
                                  x, density, cell, density_of_cell(c, cell));
        }
    return holds(c, ENUMERATED, "every multiple of %" PRId64 " within %d blocks on z = 0", step, REACH);
}

const claim column_claims[] = {
    {"first-void", "The void begins at x = 370720", first_void, {{"x", 370720}}},
    {"first-void-cause",
     "Rounding x / 8 down explains 370720",
     first_void_cause,
     {{"cells looked ahead", 0}}},
    {"cell-floor", "The cell of a block is floor(x / 8)", cell_floor, {{"blocks between samples", 1}}},
    {0},
};
