/* The wiki page on the ranges of the noise settings. */
#include "stage.h"

typedef struct {
    int64_t min_y, height, sizes[2];
} shape;

static bool page_allows(check *c, shape tried)
{
    bool allowed = tried.min_y % 16 == 0 && tried.min_y >= stated_integer(c, "least min_y") &&
                   tried.min_y <= 2031 && tried.height % 16 == 0 && tried.height >= 0 &&
                   tried.height <= 4064 &&
                   tried.min_y + tried.height <= stated_integer(c, "greatest min_y + height");
    for (int32_t k = 0; k < 2; k++)
        allowed = allowed && tried.sizes[k] >= stated_integer(c, "least size") &&
                  tried.sizes[k] <= stated_integer(c, "greatest size");
    return allowed;
}

/* Concludes if the page and the loader disagree. */
static er_status try_shape(check *c, shape tried)
{
    char members[128], settings[160];
    snprintf(members, sizeof members,
             "`min_y`: %" PRId64 ", `height`: %" PRId64 ", `size_horizontal`: %" PRId64
             ", `size_vertical`: %" PRId64,
             tried.min_y, tried.height, tried.sizes[0], tried.sizes[1]);
    snprintf(settings, sizeof settings, "`noise`: {%s}", members);
    ER_TRY(stage_load(&c->stage, (stage_pack){.settings = settings}));
    const char *refusal = c->stage->refusal;
    if (page_allows(c, tried) == !refusal)
        return ER_OK;
    return counterexample(c,
                          "min_y %" PRId64 ", height %" PRId64 ", size_horizontal %" PRId64
                          ", size_vertical %" PRId64 " %s%s",
                          tried.min_y, tried.height, tried.sizes[0], tried.sizes[1],
                          refusal ? "is refused: " : "loads", refusal ? refusal : "");
}

static er_status settings_ranges(check *c)
{
    static const int64_t floors[] = {-2048, -2032, -8, 0, 2016, 2032},
                         heights[] = {-16, 0, 16, 24, 32, 2032, 2048, 4064, 4080};
    size_t pairs = COUNT(floors) * COUNT(heights);
    for (size_t k = 0; k < pairs && !c->result.verdict; k++)
        ER_TRY(try_shape(c, (shape){floors[k / COUNT(heights)], heights[k % COUNT(heights)], {1, 1}}));
    if (!c->result.verdict)
        show(c, "The loader agrees on %zu pairs of min_y and height, on both sides of each limit.", pairs);
    for (int64_t size = -1; size <= 5; size++)
        for (int32_t vertical = 0; vertical < 2 && !c->result.verdict; vertical++)
            ER_TRY(try_shape(c, (shape){0, 48, {vertical ? 1 : size, vertical ? size : 1}}));
    return c->result.verdict ? ER_OK : holds(c, SAMPLED, "both sides of every limit");
}

const claim settings_claims[] = {
    {"settings-ranges",
     "min_y is -2032 to 2031 and height 0 to 4064, in sixteens, with a sum of at most 2032; both sizes are 0 "
     "to 4",
     settings_ranges,
     {{"least min_y", -2032}, {"greatest min_y + height", 2032}, {"least size", 0}, {"greatest size", 4}}},
    {0},
};
