#include "support/test.h"

#include "java/arithmetic.h"

TEST(integers_wrap)
{
    assert_int_equal(java_iadd(INT32_MAX, 1), INT32_MIN);
    assert_int_equal(java_isub(INT32_MIN, 1), INT32_MAX);
    assert_int_equal(java_imul(46341, 46341), -2147479015);
    assert_int_equal(java_lmul(INT64_MIN, -1), INT64_MIN);
    assert_int_equal(java_l2i(INT64_C(0x180000000)), INT32_MIN);
    assert_int_equal(java_lshr(-5, 1), -3);
    assert_int_equal(java_floor_div(-9, 8), -2);
    assert_int_equal(java_floor_mod(-9, 8), 7);
}

TEST(casts_saturate)
{
    assert_int_equal(java_d2i(-1.9), -1);
    assert_int_equal(java_d2i(0x1p31), INT32_MAX);
    assert_int_equal(java_d2i(-INFINITY), INT32_MIN);
    assert_int_equal(java_d2i(NAN), 0);
    assert_int_equal(java_d2l(0x1p63), INT64_MAX);
    assert_int_equal(java_d2l(NAN), 0);
}

TEST(min_and_max_carry_nan_and_order_zeros)
{
    assert_true(isnan(java_max(NAN, 1)) && isnan(java_max(1, NAN)));
    assert_true(isnan(java_min(NAN, 1)) && isnan(java_min(1, NAN)));
    assert_true(same_bits(java_min(0.0, -0.0), -0.0) && same_bits(java_min(-0.0, 0.0), -0.0));
    assert_true(same_bits(java_max(0.0, -0.0), 0.0) && same_bits(java_max(-0.0, 0.0), 0.0));
}

TEST(the_three_floors_part_at_integers_and_below_the_range)
{
    static const struct {
        double value;
        int32_t by_rule[3];
    } cases[] = {
        {1.5, {1, 1, 1}},
        {-1.5, {-2, -2, -2}},
        {0, {-1, 0, 0}},
        {-0x1p31, {INT32_MAX, INT32_MIN, INT32_MIN}},
        {-0x1p31 - 0.5, {INT32_MAX, INT32_MAX, INT32_MIN}},
        {0x1p31, {INT32_MAX, INT32_MAX, INT32_MAX}},
    };
    for (size_t i = 0; i < ER_COUNT(cases); i++)
        for (java_floor_rule rule = JAVA_FLOOR_LOW; rule <= JAVA_FLOOR_SATURATING; rule++)
            assert_int_equal(java_floor(cases[i].value, rule), cases[i].by_rule[rule]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_wrap), cmocka_unit_test(casts_saturate),
        cmocka_unit_test(min_and_max_carry_nan_and_order_zeros),
        cmocka_unit_test(the_three_floors_part_at_integers_and_below_the_range)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
