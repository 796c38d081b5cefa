/* The wiki page on ore veins and lava. Each check holds the router constant and counts blocks. */
#include <string.h>

#include "stage.h"

enum { SIDE = 32, LEVELS = 128, FLOOR = -64 };

/* The share of the blocks from `low` to `high`, in SIDE x SIDE columns, whose name contains each word. */
static er_status find_shares(double *shares, check *c, int32_t low, int32_t high, const char *const *words,
                             size_t count)
{
    const char *const *names = er_terrain_block_names(c->stage->terrain);
    memset(shares, 0, count * sizeof *shares);
    for (int32_t z = 0; z < SIDE; z++) {
        er_position row[SIDE];
        er_block blocks[SIDE][LEVELS];
        for (int32_t x = 0; x < SIDE; x++)
            row[x] = er_position_of(x, 0, z);
        ER_TRY(er_terrain_columns(blocks[0], c->stage->workspace, row, SIDE));
        for (int32_t x = 0; x < SIDE; x++)
            for (int32_t y = low; y <= high; y++)
                for (size_t k = 0; k < count; k++)
                    shares[k] += strstr(names[blocks[x][y - FLOOR]], words[k]) != NULL;
    }
    for (size_t k = 0; k < count; k++)
        shares[k] /= SIDE * SIDE * (high - low + 1);
    return ER_OK;
}

typedef struct {
    double toggle, ridged, gap;
    int32_t low, high;
} vein_case;

/* Shares of all blocks: those in a vein, and those that are its metal. */
static void predict_vein(double expected[2], check *c, const vein_case *at)
{
    bool copper = at->toggle > 0,
         in_range = copper ? at->low >= 0 && at->high <= 50 : at->low >= -60 && at->high <= -8;
    bool vein = at->ridged < 0 && fabs(at->toggle) >= stated(c, "least |toggle|") &&
                (in_range || stated(c, "limited in height") == 0);
    expected[0] = vein ? stated(c, "share of blocks") : 0;
    expected[1] =
        at->gap > stated(c, "least gap") ? expected[0] * fmin(0.3, fmax(0.1, fabs(at->toggle) - 0.3)) : 0;
}

static er_status vein_thresholds(check *c)
{
    /* At least 20 blocks inside each metal's range, where no penalty applies, or outside it. */
    static const vein_case cases[] = {
        {0.39, -1, 0, 20, 30},    {0.41, -1, 0, 20, 30},   {0.5, -0.01, -0.29, 20, 30},
        {0.7, -1, -0.31, 20, 30}, {0.7, 0, 0, 20, 30},     {0.7, -1, 0, 51, 63},
        {-0.39, -1, 0, -40, -28}, {-0.7, -1, 0, -40, -28}, {-0.7, -1, 0, -7, 5}};
    const vein_case *witness = NULL;
    double found = 0;
    for (const vein_case *at = cases; at < cases + COUNT(cases); at++) {
        char router[160];
        snprintf(router, sizeof router,
                 "`final_density`: 1, `vein_toggle`: %g, `vein_ridged`: %g, `vein_gap`: %g", at->toggle,
                 at->ridged, at->gap);
        ER_TRY(stage_set(c, (stage_pack){.settings = "`ore_veins_enabled`: true", .router = router}));
        ER_TRY(stage_terrain(c, ER_TERRAIN_BLOCKS));
        double shares[2], expected[2];
        ER_TRY(find_shares(shares, c, at->low, at->high,
                           (const char *[]){"stone", at->toggle > 0 ? "copper" : "iron"}, 2));
        shares[0] = 1 - shares[0];
        predict_vein(expected, c, at);
        show(c,
             "toggle %g, ridged %g, gap %g, y = %" PRId32 "..%" PRId32
             ": %.2f vein and %.2f metal; stated, %.2f and %.2f.",
             at->toggle, at->ridged, at->gap, at->low, at->high, shares[0], shares[1], expected[0],
             expected[1]);
        /* Over four standard deviations. */
        if (!witness && fmax(fabs(shares[0] - expected[0]), fabs(shares[1] - expected[1])) > 0.02) {
            witness = at;
            found = shares[0];
        }
    }
    if (!witness)
        return holds(c, SAMPLED, "the shares of vein and metal in %zu constant routers", COUNT(cases));
    return conclude(c, REFUTED, found == 0 ? PROVED : SAMPLED,
                    "with vein_toggle %g and vein_ridged %g, %.0f%% of the blocks at y = %" PRId32
                    "..%" PRId32 " are vein",
                    witness->toggle, witness->ridged, 100 * found, witness->low, witness->high);
}

static er_status lava_threshold(check *c)
{
    /* Half-flooded aquifers under a high surface fill each band of 40 blocks to its middle. */
    static const double values[] = {0, 0.29, 0.31, -0.29, -0.31};
    static const int32_t levels[] = {-20, 20};
    for (size_t band = 0; band < COUNT(levels); band++)
        for (size_t k = 0; k < COUNT(values); k++) {
            char router[160];
            snprintf(router, sizeof router,
                     "`final_density`: -1, `initial_density_without_jaggedness`: 1, "
                     "`fluid_level_floodedness`: 0.6, `lava`: %g",
                     values[k]);
            ER_TRY(stage_set(c, (stage_pack){.settings = "`aquifers_enabled`: true", .router = router}));
            ER_TRY(stage_terrain(c, ER_TERRAIN_BLOCKS));
            double shares[2];
            ER_TRY(find_shares(shares, c, levels[band] - 4, levels[band] - 1,
                               (const char *[]){"water", "lava"}, 2));
            if ((shares[0] > 0) == (shares[1] > 0))
                return ER_FAIL(ER_UNDECIDED, "the aquifers do not hold one fluid below y = %" PRId32,
                               levels[band]);
            const char *fluid = shares[1] > 0 ? "lava" : "water";
            show(c, "With lava = %g, aquifers up to y = %" PRId32 " hold %s.", values[k], levels[band],
                 fluid);
            bool expected = (stated(c, "takes the magnitude") != 0 ? fabs(values[k]) : values[k]) >
                                stated(c, "threshold") &&
                            levels[band] <= stated(c, "highest fluid level");
            if (expected != (shares[1] > 0))
                return counterexample(c, "with lava = %g, aquifers up to y = %" PRId32 " hold %s", values[k],
                                      levels[band], fluid);
        }
    return holds(c, SAMPLED, "%zu values at %zu fluid levels", COUNT(values), COUNT(levels));
}

const claim underground_claims[] = {
    {"vein-thresholds",
     "Where vein_ridged < 0 a block is vein, of copper if vein_toggle > 0 and else of iron; ore needs "
     "vein_gap > -0.3",
     vein_thresholds,
     {{"least |toggle|", 0}, {"share of blocks", 1}, {"limited in height", 0}, {"least gap", -0.3}}},
    {"lava-threshold",
     "An aquifer holds lava where the router's lava is above 0.3",
     lava_threshold,
     {{"threshold", 0.3}, {"takes the magnitude", 0}, {"highest fluid level", 2032}}},
    {0},
};
