/* The rings from above, from the first edge to the whole world. */
#include "figures/grid.h"

#include <math.h>

enum { MOSTLY_VOID = -1, NO_BLOCKS = -1, EMPTIED = -2 };

static int64_t encode_land(double land, float void_share)
{
    return void_share > 0.5f ? MOSTLY_VOID : lround(100 * land / (1 - void_share));
}

static er_status write_rings(er_table *table, er_setup *setup)
{
    return write_grid(table, setup,
                      &(grid){"land",
                              false,
                              {-1200000, 1199999},
                              {-1200000, 1199999},
                              400,
                              400,
                              ER_SAMPLING_JITTER,
                              32,
                              encode_land});
}

const dataset rings_dataset = {
    .name = "rings",
    .description = "The End within 1,200,000 blocks, from 32 jittered samples of `land` a pixel.",
    .model = "game; " DEFAULT_WORLD,
    .columns = GRID_COLUMNS("block", "land", "integer", "per cent",
                            "of the samples outside the void; -1 where most are void"),
    .write_grid = write_rings,
};

static int64_t encode_surface(double surface, float void_share)
{
    return void_share > 0 ? EMPTIED : isnan(surface) ? NO_BLOCKS : lround(surface);
}

static er_status write_first_edge(er_table *table, er_setup *setup)
{
    return write_grid(
        table, setup,
        &(grid){
            "surface", false, {370400, 370799}, {-180, 119}, 400, 300, ER_SAMPLING_POINT, 0, encode_surface});
}

const dataset first_edge_dataset = {
    .name = "first-edge",
    .description = "Every column where the first void ring cuts the x axis.",
    .model = "game; " DEFAULT_WORLD,
    .columns = GRID_COLUMNS("block", "surface", "integer", "block",
                            "the highest solid y; -1 for empty sky, -2 for void"),
    .write_grid = write_first_edge,
};

static er_status write_ring_group(er_table *table, er_setup *setup)
{
    er_setup_set_unit(setup, ER_CELL);
    ER_TRY(er_setup_set_bits(setup, 6));
    return write_grid(
        table, setup,
        &(grid){"nan", false, {-48, 48}, {-48, 48}, 97, 97, ER_SAMPLING_POINT, 0, encode_whole});
}

const dataset ring_group_dataset = {
    .name = "ring-group",
    .description = "Every cell of three periods of the rings, with 6-bit integers.",
    .model = "game, with 6-bit integers",
    .columns = GRID_COLUMNS("cell", "nan", "integer", NULL, "1 where x^2 + z^2 wraps to a negative number"),
    .write_grid = write_ring_group,
};

/* A stride of 4096 cells puts a false centre at every 128th pixel. */
enum {
    STRIDE_BLOCKS = 4096 * ER_CELL,
    OVERVIEW_SIDE = 320,
    OVERVIEW_REACH = STRIDE_BLOCKS * OVERVIEW_SIDE / 2
};

static er_status write_overview(er_table *table, const er_setup *setup, int64_t reach, er_sampling sampling)
{
    return write_grid(table, setup,
                      &(grid){"nan",
                              false,
                              {-reach, reach - 1},
                              {-reach, reach - 1},
                              OVERVIEW_SIDE,
                              OVERVIEW_SIDE,
                              sampling,
                              0,
                              sampling == ER_SAMPLING_POINT ? encode_whole : encode_percent});
}

static er_status write_aliasing(er_table *table, er_setup *setup)
{
    return write_overview(table, setup, OVERVIEW_REACH, ER_SAMPLING_POINT);
}

static er_status write_coverage(er_table *table, er_setup *setup)
{
    return write_overview(table, setup, OVERVIEW_REACH, ER_SAMPLING_COVERAGE);
}

static er_status write_world(er_table *table, er_setup *setup)
{
    return write_overview(table, setup, 30000000, ER_SAMPLING_COVERAGE);
}

const dataset aliasing_dataset = {
    .name = "aliasing",
    .description = "The rings sampled at every 4096th cell, which draws false centres.",
    .model = "game; Minecraft 1.21.8",
    .columns = GRID_COLUMNS("block", "nan", "integer", NULL, "1 where the cell at the pixel's centre is NaN"),
    .write_grid = write_aliasing,
};

const dataset coverage_dataset = {
    .name = "aliasing-coverage",
    .description = "The same window by true coverage.",
    .model = "game; Minecraft 1.21.8",
    .columns = GRID_COLUMNS("block", "nan", "integer", "per cent", "of the pixel's cells"),
    .write_grid = write_coverage,
};

const dataset world_dataset = {
    .name = "world",
    .description = "The whole world by true coverage.",
    .model = "game; Minecraft 1.21.8",
    .columns = GRID_COLUMNS("block", "nan", "integer", "per cent", "of the pixel's cells"),
    .write_grid = write_world,
};
