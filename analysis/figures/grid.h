/* Grids in gnuplot's "nonuniform matrix" layout: the first row holds the number of columns and then each
 * one's x, and every other row its z (in a section, its y) and then its values, which are whole. */
#ifndef ANALYSIS_FIGURES_GRID_H
#define ANALYSIS_FIGURES_GRID_H

#include <endrings/raster.h>

#include "figures/dataset.h"

typedef struct {
    const char *field;
    bool is_section;            /* along z = 0, with `down` as y */
    int64_t across[2], down[2]; /* first and last */
    size_t width, height;       /* each divides its side */
    er_sampling sampling;
    size_t samples;
    /* From the pixel's value and its share of void. */
    int64_t (*encode)(double value, float void_share);
} grid;

/* The columns of a map, ending with the description of its values. */
#define GRID_COLUMNS(units, ...)                                                                             \
    (const dataset_column[])                                                                                 \
    {                                                                                                        \
        {"x", "integer", units, "the pixel's centre"}, {"z", "integer", units, "the pixel's centre"},        \
            {__VA_ARGS__},                                                                                   \
        {                                                                                                    \
            0                                                                                                \
        }                                                                                                    \
    }

er_status write_grid(er_table *table, const er_setup *setup, const grid *layout);

/* The first row, with columns whose centres are `step` apart. */
void put_grid_header(er_table *table, int64_t first, int64_t step, size_t count);

/* A share in per cent, and a value that is whole already. */
int64_t encode_percent(double value, float void_share);
int64_t encode_whole(double value, float void_share);

#endif
