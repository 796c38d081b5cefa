#include "support/vectors.h"

static int64_t seed_of(const char *text)
{
    int64_t seed;
    CHECK_OK(er_seed_parse(&seed, text));
    return seed;
}

static void check_seed(const vector_row *row, void *context)
{
    (void)context;
    expect_long(row, "seed", seed_of(row_text(row, "text")));
}

VECTOR_TESTS(text_seeds, "end/text_seed.tsv", check_seed)

TEST(numbers_are_read_as_java_reads_them)
{
    assert_int_equal(seed_of(" \t+42\n"), 42);
    assert_int_equal(seed_of("１２３"), 123);
    assert_int_equal(seed_of("-9223372036854775808"), INT64_MIN);
    assert_int_equal(seed_of("-"), '-');
}

TEST(blank_and_malformed_text_is_refused)
{
    int64_t seed;
    CHECK_FAILS(er_seed_parse(&seed, "  "), ER_INVALID, "blank");
    CHECK_FAILS(er_seed_parse(&seed, "caf\xe9"), ER_INVALID, "UTF-8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {VECTOR_CASES(text_seeds),
                                       cmocka_unit_test(numbers_are_read_as_java_reads_them),
                                       cmocka_unit_test(blank_and_malformed_text_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
