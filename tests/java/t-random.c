#include "support/vectors.h"

#include "java/random.h"

static void check_draws(const vector_row *row, void *context)
{
    (void)context;
    bool legacy = strcmp(row_text(row, "source"), "legacy") == 0;
    er_factory factory = er_factory_of_world(row_long(row, "seed"), legacy);
    er_random random = row_has(row, "name")
                           ? er_factory_named(&factory, row_text(row, "name"))
                           : er_factory_at(&factory, row_int(row, "x"), row_int(row, "y"), row_int(row, "z"));
    expect_long(row, "long0", er_random_long(&random));
    expect_double(row, "double1", er_random_double(&random));
    expect_double(row, "float2", er_random_float(&random));
    expect_long(row, "int3_bound10", er_random_below(&random, 10));
    expect_long(row, "int4_bound1000000007", er_random_below(&random, 1000000007));
}

VECTOR_TESTS(by_position, "worldgen/1.21.1/random_at.tsv", check_draws)
VECTOR_TESTS(by_name, "worldgen/1.21.1/random_hash.tsv", check_draws)

TEST(a_zero_state_is_replaced)
{
    er_random random = er_factory_at(&(er_factory){0}, 0, 0, 0);
    assert_int_not_equal(er_random_long(&random), 0);
}

TEST(a_boolean_is_one_bit_of_one_draw)
{
    for (int64_t seed = 0; seed < 64; seed++) {
        bool legacy = seed % 2;
        er_random random = er_random_seeded(seed << 20, legacy), copy = random;
        bool expected = legacy ? er_random_float(&copy) >= 0.5f : er_random_long(&copy) % 2 != 0;
        assert_int_equal(er_random_boolean(&random), expected);
        assert_int_equal(er_random_long(&random), er_random_long(&copy));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        VECTOR_CASES(by_position),
        VECTOR_CASES(by_name),
        cmocka_unit_test(a_zero_state_is_replaced),
        cmocka_unit_test(a_boolean_is_one_bit_of_one_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
