#include "support/vectors.h"

#include "java/lcg.h"

static void check_draw(const vector_row *row, void *context)
{
    (void)context;
    er_lcg lcg = er_lcg_seeded(row_long(row, "seed"));
    const char *op = row_text(row, "op");
    int64_t integer = 0;
    double real = 0;
    for (int64_t i = row_long(row, "index"); i >= 0; i--) {
        if (strcmp(op, "next_double") == 0)
            real = er_lcg_double(&lcg);
        else if (strcmp(op, "next_long") == 0)
            integer = er_lcg_long(&lcg);
        else if (strcmp(op, "next_int") == 0)
            integer = er_lcg_bits(&lcg, 32);
        else
            integer = er_lcg_below(&lcg, row_int(row, "bound"));
    }
    if (strcmp(op, "next_double") == 0)
        expect_double(row, "value", real);
    else
        expect_long(row, "value", integer);
}

VECTOR_TESTS(draws, "end/java_random.tsv", check_draw)

TEST(skipping_equals_drawing)
{
    er_lcg drawn = er_lcg_seeded(-7);
    for (uint64_t steps = 0; steps < 1000; steps++, er_lcg_bits(&drawn, 32)) {
        er_lcg skipped = er_lcg_seeded(-7);
        er_lcg_skip(&skipped, steps);
        assert_int_equal(skipped.state, drawn.state);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {VECTOR_CASES(draws), cmocka_unit_test(skipping_equals_drawing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
