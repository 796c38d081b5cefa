/* The exact model of density functions: against the emulation, against itself, and on ties and limits. */
#include "support/functions.h"
#include "support/integers.h"

#include <endrings/density_exact.h>

#include "density/options.h"
#include "pack/settings.h"

#define N "{`type`: `noise`, `noise`: `test:n`, `xz_scale`: 0.03, `y_scale`: 0.1}"
#define M "{`type`: `noise`, `noise`: `test:n`, `xz_scale`: 0.2, `y_scale`: 0}"
#define ROOT_2 "{`type`: `sqrt`, `input`: 2}"
#define THIRD_OF_Y "{`type`: `y_clamped_gradient`, `from_y`: 0, `to_y`: 3, `from_value`: 0, `to_value`: 1}"

static const er_world_options options = {.seed = -3};

/* A coarse enclosure must hold the value that a finer one finds. */
static double checked_value(const er_exact_density *exact)
{
    mpq_t low, high, fine_low, fine_high;
    mpq_inits(low, high, fine_low, fine_high, NULL);
    CHECK_OK(er_enclose_density(fine_low, fine_high, exact, 128));
    er_status status = er_enclose_density(low, high, exact, 24);
    assert_true(status == ER_UNDECIDED ||
                (status == ER_OK && mpq_cmp(low, fine_high) <= 0 && mpq_cmp(fine_low, high) <= 0));
    double value = mpq_get_d(fine_low);
    assert_true(mpq_get_d(fine_high) - value <= 1e-15 * (1 + fabs(value)));
    mpq_clears(low, high, fine_low, fine_high, NULL);
    return value;
}

static void compare(const er_packs *packs, const er_dimension *dimension, const char *route, double tolerance,
                    int32_t rounds, const char *label)
{
    uint64_t generator = 11;
    for (er_evaluation evaluation = ER_AT_POINT; evaluation <= ER_IN_CHUNK; evaluation++) {
        er_density *game;
        er_exact_density *exact;
        CHECK_OK(er_density_new_router(&game, packs, dimension, route, evaluation, &options));
        CHECK_OK(er_exact_density_new_router(&exact, packs, dimension, route, evaluation, &options));
        for (int32_t round = 0; round < rounds; round++) {
            int64_t reach = round % 2 ? 60 : 3000, x = random_between(&generator, -reach, reach);
            int64_t y = random_between(&generator, 0, 99), z = random_between(&generator, -reach, reach);
            er_position block = er_position_of(x, y, z);
            double value;
            CHECK_OK(er_density_points(&value, game, &block, 1));
            er_exact_density_move(exact, Z(x), Z(y), Z(z));
            double truth = checked_value(exact);
            CHECK(fabs(value - truth) <= tolerance * (1 + fabs(truth)),
                  "%s %s, evaluation %d, at %" PRId64 " %" PRId64 " %" PRId64 ": %.17g, exactly %.17g", label,
                  route, evaluation, x, y, z, value, truth);
        }
        er_exact_density_free(exact);
        er_density_free(game);
    }
}

static void compare_function(int32_t format, const char *function)
{
    er_packs *packs = load_packs(function_pack(format, function), NULL);
    bool floats = format == FORMAT_FLOATS || strstr(function, "spline") || strstr(function, "islands");
    compare(packs, only_dimension(packs), "final_density", floats ? 2e-5 : 1e-9, 12, function);
    er_packs_free(packs);
}

TEST(the_types_of_every_format_agree_with_the_game)
{
    static const char *const unary[] = {
        "abs", "square", "cube", "half_negative", "quarter_negative", "squeeze", "blend_density"};
    static const char *const binary[] = {"add", "mul", "min", "max"};
    static const char *const others[] = {
        "{`type`: `clamp`, `input`: " N ", `min`: -0.2, `max`: 0.1}",
        "{`type`: `range_choice`, `input`: " N ", `min_inclusive`: -0.1, `max_exclusive`: 0.2,"
        "`when_in_range`: " M ", `when_out_of_range`: 5}",
        "{`type`: `shift`, `argument`: `test:n`, `noise`: `test:n`}",
        "{`type`: `shift_a`, `argument`: `test:n`, `noise`: `test:n`}",
        "{`type`: `shift_b`, `argument`: `test:n`, `noise`: `test:n`}",
        "{`type`: `old_blended_noise`, `xz_scale`: 0.25, `y_scale`: 0.125, `xz_factor`: 80, `y_factor`: 160,"
        "`smear_scale_multiplier`: 8}",
        "{`type`: `interpolated`, `argument`: " N ", `input`: " N ", `cell_size_xz`: 5, `cell_size_y`: 3}",
        "{`type`: `spline`, `spline`: {`coordinate`: " N ", `points`: ["
        "{`location`: -0.3, `value`: 1, `derivative`: 2}, {`location`: 0, `value`: -1, `derivative`: -3},"
        "{`location`: 0.3, `derivative`: 0.5, `value`: {`coordinate`: " M ", `points`: ["
        "{`location`: 0, `value`: 1, `derivative`: 1}]}}]}}"};
    for (int32_t format = FORMAT_DOUBLES; format <= FORMAT_FLOATS; format += FORMAT_FLOATS - FORMAT_DOUBLES) {
        for (size_t i = 0; i < ER_COUNT(unary); i++)
            compare_function(format, unary_json(unary[i], binary_json("mul", "3", N)));
        for (size_t i = 0; i < ER_COUNT(binary); i++)
            compare_function(format, binary_json(binary[i], N, M));
        for (size_t i = 0; i < ER_COUNT(others); i++)
            compare_function(format, others[i]);
    }
}

TEST(the_older_types_agree_with_the_game)
{
    static const char *const functions[] = {
        "{`type`: `end_islands`}", "{`type`: `flat_cache`, `argument`: " N "}",
        "{`type`: `invert`, `argument`: {`type`: `add`, `argument1`: 4, `argument2`: " N "}}",
        "{`type`: `clamp`, `input`: " N ", `min`: 0.1, `max`: -0.2}",
        "{`type`: `y_clamped_gradient`, `from_y`: 70, `to_y`: 20, `from_value`: 0.1, `to_value`: 3}",
        "{`type`: `y_clamped_gradient`, `from_y`: -1, `to_y`: -1, `from_value`: 0.1, `to_value`: 3}",
        "{`type`: `shifted_noise`, `noise`: `test:n`, `xz_scale`: 0.25, `y_scale`: 0,"
        "`shift_x`: " N ", `shift_y`: 0.5, `shift_z`: " M "}",
        "{`type`: `weird_scaled_sampler`, `noise`: `test:n`, `rarity_value_mapper`: `type_1`, `input`: " N
        "}",
        "{`type`: `weird_scaled_sampler`, `noise`: `test:n`, `rarity_value_mapper`: `type_2`,"
        "`input`: {`type`: `mul`, `argument1`: 3, `argument2`: " N "}}",
        "{`type`: `find_top_surface`, `density`: " N ", `lower_bound`: -9, `cell_height`: 4,"
        "`upper_bound`: {`type`: `mul`, `argument1`: 50, `argument2`: " M "}}",
        /* The game takes a square to be no less than its input, and so skips this one. */
        "{`type`: `min`, `argument1`: 0.4, `argument2`: {`type`: `square`, `argument`: 0.5}}"};
    for (size_t i = 0; i < ER_COUNT(functions); i++)
        compare_function(FORMAT_SURFACES, functions[i]);
}

TEST(the_newer_types_agree_with_the_game)
{
    static const char *const functions[] = {
        "{`type`: `end_outer_islands`}",
        "{`type`: `sub`, `left`: " N ", `right`: " M "}",
        "{`type`: `div`, `left`: " N ", `right`: 3}",
        "{`type`: `negate`, `input`: {`type`: `sign`, `input`: " N "}}",
        "{`type`: `log`, `input`: {`type`: `sqrt`, `input`: {`type`: `add`, `left`: 4, `right`: " N "}}}",
        "{`type`: `pow`, `base`: 1.5, `exponent`: " N "}",
        "{`type`: `pow`, `base`: " N ", `exponent`: 5}",
        "{`type`: `pow`, `base`: " N ", `exponent`: 4}",
        "{`type`: `lerp`, `alpha`: " N ", `first`: " M ", `second`: 2}",
        "{`type`: `noise`, `noise`: `test:n`, `xz_scale`: 0.25, `y_scale`: 0, `shift_z`: " M "}",
        "{`type`: `slice`, `axis`: `z`, `coordinate`: -7, `input`: " N "}",
        "{`type`: `interval_select`, `input`: " N ", `thresholds`: [-0.1, 0.1], `functions`: [1, " M ", 3]}"};
    static const char *const roundings[] = {"floor", "round", "ceil", "truncate"};
    static const char *const metrics[] = {"euclidean", "euclidean_squared", "manhattan", "chebyshev"};
    static const char *const tilings[] = {"clamp_to_edge", "repeat", "mirrored_repeat", "repeat"};
    for (size_t i = 0; i < ER_COUNT(functions); i++)
        compare_function(FORMAT_FLOATS, functions[i]);
    for (size_t i = 0; i < 4; i++) {
        compare_function(FORMAT_FLOATS,
                         formatted("{`type`: `%s`, `input`: " N ", `multiple`: 0.125}", roundings[i]));
        compare_function(
            FORMAT_FLOATS,
            formatted("{`type`: `distance_to_point`, `point`: [1, -2, 30], `metric`: `%s`}", metrics[i]));
        compare_function(FORMAT_FLOATS,
                         formatted("{`type`: `gradient`, `axis`: `x`, `tiling`: `%s`, `from_coordinate`: 3,"
                                   "`to_coordinate`: %d, `from_value`: 1, `to_value`: 2}",
                                   tilings[i], i < 3 ? 40 : -8));
    }
}

static void compare_routers(const char *pack, const char *id, double tolerance)
{
    er_packs *packs = load_packs(pack, NULL);
    const er_dimension *dimension;
    const er_settings *settings;
    CHECK_OK(er_packs_select(&dimension, packs, id, NULL, NULL));
    CHECK_OK(er_dimension_noise_settings(&settings, dimension));
    for (er_route route = ER_ROUTE_TEMPERATURE; route < ER_ROUTE_COUNT; route++)
        if (settings->router[route])
            compare(packs, dimension, er_route_name(route), tolerance, 6, id);
    er_packs_free(packs);
}

TEST(the_example_agrees_with_the_game)
{
    compare_routers("docs/examples/atolls", "atolls:sea", 1e-6);
}

TEST(vanilla_agrees_with_the_game)
{
    compare_routers(reference_path("packs/vanilla-1.21.1"), "overworld", 1e-5);
    compare_routers(reference_path("packs/vanilla-1.21.1"), "nether", 1e-9);
    compare_routers(reference_path("packs/vanilla-1.21.1"), "end", 1e-6);
    compare_routers(reference_path("packs/vanilla-26.2"), "overworld", 1e-5);
    compare_routers(reference_path("packs/vanilla-26.2"), "nether", 1e-9);
    compare_routers(reference_path("packs/vanilla-26.3-end-only"), "end", 2e-5);
}

/* ---- Digits, ties and limits, in a chunk at (x, 1, 0) */

static er_status decimal(char **text, const char *pack, const mpz_t x, int32_t digits)
{
    er_packs *packs = load_packs(pack, NULL);
    er_exact_density *exact;
    CHECK_OK(er_exact_density_new_router(&exact, packs, only_dimension(packs), "final_density", ER_IN_CHUNK,
                                         &options));
    er_exact_density_move(exact, x, Z(1), Z(0));
    er_status status = er_real_decimal(text, er_enclose_density, exact, digits);
    er_exact_density_free(exact);
    er_packs_free(packs);
    return status;
}

static void expect_in(const char *pack, const mpz_t x, const char *expected)
{
    char *text;
    const char *point = strchr(expected, '.');
    CHECK_OK(decimal(&text, pack, x, point ? (int32_t)strlen(point + 1) : 0));
    assert_string_equal(text, expected);
    free(text);
}

static void expect(int32_t format, const char *function, const char *expected)
{
    expect_in(function_pack(format, function), Z(5), expected);
}

static void expect_failure(const char *pack, er_status status, const char *words)
{
    char *text;
    CHECK_FAILS(decimal(&text, pack, Z(5), 6), status, words);
}

static const char *at_least(const char *input, const char *limit)
{
    return formatted("{`type`: `range_choice`, `input`: %s, `min_inclusive`: %s, `max_exclusive`: 1000,"
                     "`when_in_range`: 1, `when_out_of_range`: 0}",
                     input, limit);
}

TEST(every_digit_is_right)
{
    expect(FORMAT_DOUBLES, "0.1", "0.1000000000000000055511151231257827021182");
    expect(FORMAT_FLOATS, "0.1", "0.1000000014901161193847656250000000000000");
    expect(FORMAT_DOUBLES, THIRD_OF_Y, "0.3333333333333333333333333333333333333333");
    expect(FORMAT_FLOATS, ROOT_2, "1.4142135623730950488016887242096980785697");
    expect(FORMAT_FLOATS, "{`type`: `pow`, `base`: 8, `exponent`: -0.5}",
           "0.3535533905932737622004221810524245196424");
    expect(FORMAT_FLOATS, unary_json("log", "2"), "0.6931471805599453094172321214581765680755");
    expect(FORMAT_DOUBLES, unary_json("squeeze", "7"), "0.4583333333333333333333333333333333333333");
}

TEST(blocks_have_any_size)
{
    mpz_t x;
    mpz_init_set_str(x, "1000000000000000000000000000000000000000001", 10);
    const char *distance = "{`type`: `distance_to_point`, `point`: [-1, 1, 0], `metric`: `euclidean`}";
    expect_in(
        function_pack(FORMAT_FLOATS,
                      formatted("{`type`: `interpolated`, `input`: %s, `cell_size_xz`: 7, `cell_size_y`: 1}",
                                distance)),
        x, "1000000000000000000000000000000000000000002.0");
    mpz_clear(x);
    /* The first block of a void ring, where the game has NaN. */
    char *text;
    CHECK_OK(decimal(&text, function_pack(FORMAT_DOUBLES, "{`type`: `end_islands`}"), Z(370728), 6));
    assert_true(strtod(text, NULL) >= -0.84375 && strtod(text, NULL) <= 0.5625);
    free(text);
}

TEST(rational_ties_are_settled)
{
    expect(FORMAT_DOUBLES, at_least(binary_json("mul", THIRD_OF_Y, "3"), "1"), "1");
    expect(FORMAT_DOUBLES, binary_json("mul", THIRD_OF_Y, "1.5"), "0");
    expect(FORMAT_DOUBLES, binary_json("mul", THIRD_OF_Y, "4.5"), "2");
    const char *shifted = "{`type`: `shifted_noise`, `noise`: `test:n`, `xz_scale`: 0.1, `y_scale`: 0,"
                          "`shift_x`: " N ", `shift_y`: 0, `shift_z`: 0}";
    const char *zero = binary_json("add", shifted, binary_json("mul", "-1", shifted));
    expect(FORMAT_DOUBLES, zero, "0.00000000000000000000");
    expect(FORMAT_DOUBLES, at_least(zero, "0"), "1");
    expect_failure(function_pack(FORMAT_SURFACES, unary_json("invert", zero)), ER_NO_ANSWER,
                   "division by zero");
    const char *ninth = binary_json("div", "1", "9");
    expect(FORMAT_FLOATS, at_least(binary_json("mul", unary_json("sqrt", ninth), "3"), "1"), "1");
    expect(FORMAT_FLOATS,
           formatted("{`type`: `floor`, `input`: {`type`: `pow`, `base`: %s, `exponent`: -1.5}}", ninth),
           "27");
}

TEST(irrational_ties_end)
{
    const char *two = unary_json("square", ROOT_2);
    expect(FORMAT_FLOATS, binary_json("sub", two, "2"), "0.00000000000000000000");
    expect(FORMAT_FLOATS, unary_json("sign", binary_json("sub", two, two)), "0");
    expect(FORMAT_FLOATS, binary_json("min", two, "2"), "2.000");
    expect_failure(function_pack(FORMAT_FLOATS, at_least(two, "2")), ER_UNDECIDED, "threshold");
}

TEST(what_is_undefined_is_named_unless_it_is_skipped)
{
    const char *pole = unary_json("invert", "0");
    expect_failure(function_pack(FORMAT_SURFACES, binary_json("add", "1", pole)), ER_NO_ANSWER,
                   "s.json: $.noise_router.final_density.argument2: division by zero");
    expect(FORMAT_SURFACES, binary_json("mul", unary_json("abs", "0"), pole), "0");
    expect_failure(function_pack(FORMAT_FLOATS, unary_json("sqrt", "-1")), ER_NO_ANSWER, "root");
    expect_failure(function_pack(FORMAT_FLOATS, unary_json("log", "0")), ER_NO_ANSWER, "logarithm");
    expect_failure(function_pack(FORMAT_FLOATS, "{`type`: `pow`, `base`: -2, `exponent`: 0.5}"), ER_NO_ANSWER,
                   "fractional");
    expect_failure(function_pack(FORMAT_FLOATS, "{`type`: `pow`, `base`: 0, `exponent`: -1}"), ER_NO_ANSWER,
                   "zero");
}

TEST(sharing_is_cheap_and_limits_are_refused)
{
    expect_in(shared_chain_pack("add", 100, "1"), Z(0), "1267650600228229401496703205376");
    expect_in(shared_chain_pack("mul", 100, "0.7"), Z(0), "0.000");
    expect_failure(shared_chain_pack("mul", 100, "1.1"), ER_LIMIT, "beyond");
    expect_failure(function_pack(FORMAT_FLOATS,
                                 "{`type`: `pow`, `base`: 3, `exponent`: {`type`: `cube`, `input`: 1e6}}"),
                   ER_LIMIT, "beyond");
    const char *pack = function_pack(FORMAT_DOUBLES, "0");
    add_pack_file(
        pack, "data/test/worldgen/noise_settings/s.json",
        settings_json("`noise`: {`min_y`: 0, `height`: 32, `size_horizontal`: 3, `size_vertical`: 2}",
                      formatted("`final_density`: %s", unary_json("interpolated", N))));
    expect_failure(pack, ER_LIMIT, "tile a chunk");
    expect_failure(function_pack(FORMAT_SURFACES,
                                 "{`type`: `find_top_surface`, `density`: -1, `lower_bound`: 0,"
                                 "`cell_height`: 1, `upper_bound`: {`type`: `cube`, `argument`: 1e6}}"),
                   ER_LIMIT, "too much work");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_types_of_every_format_agree_with_the_game),
        cmocka_unit_test(the_older_types_agree_with_the_game),
        cmocka_unit_test(the_newer_types_agree_with_the_game),
        cmocka_unit_test(the_example_agrees_with_the_game),
        cmocka_unit_test(vanilla_agrees_with_the_game),
        cmocka_unit_test(every_digit_is_right),
        cmocka_unit_test(blocks_have_any_size),
        cmocka_unit_test(rational_ties_are_settled),
        cmocka_unit_test(irrational_ties_end),
        cmocka_unit_test(what_is_undefined_is_named_unless_it_is_skipped),
        cmocka_unit_test(sharing_is_cheap_and_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
