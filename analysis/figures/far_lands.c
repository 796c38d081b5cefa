/* The End's Far Lands, which the noises' wrap normally keeps away. */
#include "figures/grid.h"

enum { FAR_LANDS = 12550824, WEST = 424, EAST = 376, LEVELS = 128 };

static er_status write_far_lands(er_table *table, er_setup *setup)
{
    er_setup_set_noise_wrap(setup, false);
    return write_grid(table, setup,
                      &(grid){"solid",
                              true,
                              {FAR_LANDS - WEST, FAR_LANDS + EAST - 1},
                              {0, LEVELS - 1},
                              WEST + EAST,
                              LEVELS,
                              ER_SAMPLING_POINT,
                              0,
                              encode_whole});
}

const dataset far_lands_dataset = {
    .name = "far-lands",
    .description = "Every block of a section along z = 0 across x = 12,550,824.",
    .model = "game, without the noises' wrap; " DEFAULT_WORLD,
    .columns = (const dataset_column[]){{"x", "integer", "block", "the column"},
                                        {"y", "integer", "block", "the level"},
                                        {"solid", "integer", NULL, "1 for end stone"},
                                        {0}},
    .write_grid = write_far_lands,
};
