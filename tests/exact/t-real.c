#include "support/test.h"

#include "exact/surd.h"

static void expect_decimal(er_enclosure enclose, const void *number, int32_t digits, const char *expected)
{
    char *text;
    CHECK_OK(er_real_decimal(&text, enclose, number, digits));
    assert_string_equal(text, expected);
    free(text);
}

TEST(ties_go_to_even_and_zero_has_no_sign)
{
    static const struct {
        const char *value;
        int32_t digits;
        const char *expected;
    } cases[] = {{"1/20", 1, "0.0"},    {"3/20", 1, "0.2"},         {"-5/2", 0, "-2"},
                 {"-1/300", 2, "0.00"}, {"-1999/1000", 2, "-2.00"}, {"-1/16", 5, "-0.06250"}};
    mpq_t value;
    mpq_init(value);
    for (size_t i = 0; i < ER_COUNT(cases); i++) {
        mpq_set_str(value, cases[i].value, 10);
        expect_decimal(er_enclose_rational, value, cases[i].digits, cases[i].expected);
    }
    mpq_clear(value);
}

TEST(doubles_are_nearest_down_to_the_subnormals)
{
    mpq_t value;
    mpq_init(value);
    for (int32_t shift = 0; shift < 1090; shift++) {
        mpq_set_si(value, -1, 3);
        mpq_div_2exp(value, value, (mp_bitcnt_t)shift);
        double nearest;
        CHECK_OK(er_real_double(&nearest, er_enclose_rational, value));
        CHECK(nearest == -ldexp(0x1p100, -shift) / 0x3p100, "2^-%d / 3 gave %a", shift, nearest);
    }
    mpq_clear(value);
}

TEST(surds_agree_with_mpfr)
{
    uint64_t generator = 1;
    mpz_t found, expected;
    mpz_inits(found, expected, NULL);
    MPFR_DECL_INIT(real, 400);
    for (int32_t trial = 0; trial < 2000; trial++) {
        int32_t a = (int32_t)random_between(&generator, -30, 30),
                b = (int32_t)random_between(&generator, -9, 9);
        uint32_t n = (uint32_t)random_between(&generator, 0, 10),
                 d = (uint32_t)random_between(&generator, 1, 7);
        er_surd x;
        er_surd_init(x, n);
        er_surd_set_si(x, a, b, d);
        mpfr_sqrt_ui(real, n, MPFR_RNDN);
        mpfr_mul_si(real, real, b, MPFR_RNDN);
        mpfr_add_si(real, real, a, MPFR_RNDN);
        mpfr_div_ui(real, real, d, MPFR_RNDN);
        mpfr_get_z(expected, real, MPFR_RNDD);
        er_surd_floor(found, x);
        double nearest;
        CHECK_OK(er_real_double(&nearest, er_enclose_surd, x));
        CHECK(mpz_cmp(found, expected) == 0 && er_surd_sign(x) == mpfr_sgn(real) &&
                  nearest == mpfr_get_d(real, MPFR_RNDN),
              "(%d + %d sqrt %u) / %u", a, b, n, d);
        er_surd_clear(x);
    }
    mpz_clears(found, expected, NULL);
}

static er_status straddle_a_half(mpq_t low, mpq_t high, const void *number, mpfr_prec_t precision)
{
    (void)number, (void)precision;
    mpq_set_ui(low, 49, 100);
    mpq_set_ui(high, 51, 100);
    return ER_OK;
}

TEST(an_open_tie_is_undecided)
{
    char *text;
    CHECK_FAILS(er_real_decimal(&text, straddle_a_half, NULL, 0), ER_UNDECIDED, "tie");
    CHECK_FAILS(er_real_decimal(&text, straddle_a_half, NULL, ER_MAX_DIGITS + 1), ER_LIMIT, "decimals");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(ties_go_to_even_and_zero_has_no_sign),
                                       cmocka_unit_test(doubles_are_nearest_down_to_the_subnormals),
                                       cmocka_unit_test(surds_agree_with_mpfr),
                                       cmocka_unit_test(an_open_tie_is_undecided)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
