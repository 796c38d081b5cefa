/* Counting the rings and drawing their true coverage, on one thread. */
#include "support/test.h"

#include <endrings/count.h>

#include "support/timing.h"

enum { PIXELS = 2048, BAND = 64, WORLD_BLOCKS = 60000000 };

typedef struct {
    const char *name;
    int64_t first_block, blocks;
    er_coverage_kind kind;
} picture;

static void count_the_world(void *context)
{
    (void)context;
    mpz_t first, last, count;
    mpz_init_set_si(first, -WORLD_BLOCKS / 16);
    mpz_init_set_si(last, WORLD_BLOCKS / 16 - 1);
    mpz_init(count);
    CHECK_OK(er_count_nan(count, first, first, last, last, 32));
    mpz_clears(first, last, count, NULL);
}

static void draw(void *context)
{
    static float shares[BAND * PIXELS];
    const picture *p = context;
    int64_t edges[PIXELS + 1];
    for (int64_t i = 0; i <= PIXELS; i++)
        edges[i] = (p->first_block + p->blocks * i / PIXELS) / (p->kind == ER_COVERAGE_NAN ? 8 : 1);
    er_coverage *coverage;
    CHECK_OK(er_coverage_new(&coverage, p->kind, edges, PIXELS, edges, PIXELS, 32));
    for (size_t row = 0; row < PIXELS; row += BAND)
        CHECK_OK(er_coverage_rows(shares, PIXELS, coverage, row, BAND));
    er_coverage_free(coverage);
}

int main(void)
{
    picture pictures[] = {
        {.name = "the whole world", .first_block = -WORLD_BLOCKS / 2, .blocks = WORLD_BLOCKS},
        {.name = "its middle 16,000,000 blocks", .first_block = -8000000, .blocks = 16000000},
        {.name = "its middle 2,000,000", .first_block = -1000000, .blocks = 2000000},
        {.name = "its last 1,000,000", .first_block = 29000000, .blocks = 1000000},
    };
    printf("NaN cells of the whole world: %.3f s\n", best_seconds(count_the_world, NULL));
    for (picture *p = pictures; p < pictures + ER_COUNT(pictures); p++) {
        printf("Coverage at 2048 x 2048 of %-30s", p->name);
        for (p->kind = ER_COVERAGE_NAN; p->kind <= ER_COVERAGE_VOID; p->kind++)
            printf("  %s %.3f s", p->kind == ER_COVERAGE_NAN ? "nan" : "void", best_seconds(draw, p));
        putchar('\n');
    }
    return 0;
}
