/* The options of a world, and what the public functions refuse. */
#include "density/world.h"

#include <endrings/noise.h>

enum { ISLANDS, BLENDED, HILLS, SMOOTHED };

static int load(void **state)
{
    const char *pack = new_world(FORMAT_1_21_10, "", "");
    add_function(pack, ISLANDS, "{`type`: `end_islands`}");
    add_function(pack, BLENDED,
                 FN("old_blended_noise", "`xz_scale`: 0.25, `y_scale`: 0.25, `xz_factor`: 80,"
                                         "`y_factor`: 160, `smear_scale_multiplier`: 4"));
    add_function(pack, HILLS, FN("noise", "`noise`: `test:hills`, `xz_scale`: 1, `y_scale`: 1"));
    add_function(pack, SMOOTHED, FN("interpolated", "`argument`: `test:0`"));
    add_pack_file(pack, "data/test/worldgen/noise/signed.json",
                  "{`firstOctave`: -3, `amplitudes`: [1, 0, -1]}");
    *state = load_packs(pack, NULL);
    return 0;
}

static int unload(void **state)
{
    er_packs_free(*state);
    return 0;
}

static double value_at(const er_packs *packs, size_t number, er_world_options options, er_position block)
{
    double value;
    CHECK_OK(evaluate(&value, packs, number, ER_IN_CHUNK, options, block));
    return value;
}

TEST(each_setter_sets_its_own_option)
{
    er_world_options *options;
    CHECK_OK(er_world_options_new(&options));
    assert_true(options->seed == 0 && options->cpu == er_cpu_best());
    er_world_options_set_seed(options, -5);
    er_world_options_set_no_wrap(options, true);
    assert_true(options->seed == -5 && options->no_wrap && !options->fix_rings && !options->scaler);
    er_world_options_set_fix_rings(options, true);
    assert_true(options->fix_rings && !options->scaler);
    er_world_options_set_scaler(options, true);
    CHECK_OK(er_world_options_set_cpu(options, ER_CPU_PORTABLE));
    CHECK_FAILS(er_world_options_set_cpu(options, er_cpu_best() + 1), ER_INVALID, "processor");
    assert_true(options->scaler && options->cpu == ER_CPU_PORTABLE);
    er_world_options_free(options);
}

TEST(fix_rings_fills_the_void_and_nothing_else)
{
    er_world_options plain = {.seed = 3}, fixed = {.seed = 3, .fix_rings = true};
    er_position ring = er_position_of(400000, 0, 0), land = er_position_of(300000, 0, 0);
    assert_true(isnan(value_at(*state, ISLANDS, plain, ring)));
    assert_true(fabs(value_at(*state, ISLANDS, fixed, ring)) < 1);
    assert_true(value_at(*state, ISLANDS, plain, land) == value_at(*state, ISLANDS, fixed, land));
}

TEST(no_wrap_brings_back_the_far_lands)
{
    er_world_options plain = {0}, unwrapped = {.no_wrap = true};
    er_position near = er_position_of(90000, 64, 0), far = er_position_of(12560000, 64, 0);
    assert_true(value_at(*state, BLENDED, plain, near) == value_at(*state, BLENDED, unwrapped, near));
    assert_true(fabs(value_at(*state, BLENDED, plain, far)) < 2);
    assert_true(fabs(value_at(*state, BLENDED, unwrapped, far)) > 1e6);
}

/* base^power + x on the x axis. */
static er_position far_out(uint32_t base, uint32_t power, uint32_t x)
{
    mpz_t far, zero;
    mpz_inits(far, zero, NULL);
    mpz_ui_pow_ui(far, base, power);
    mpz_add_ui(far, far, x);
    er_position block;
    er_status status = er_position_of_mpz(&block, far, zero, zero);
    mpz_clears(far, zero, NULL);
    CHECK_OK(status);
    return block;
}

TEST(the_scaler_takes_blocks_of_any_size)
{
    er_world_options scaler = {.scaler = true};
    er_position near = er_position_of(-123456, 5, 77);
    for (size_t number = ISLANDS; number <= SMOOTHED; number++)
        assert_true(value_at(*state, number, scaler, near) ==
                    value_at(*state, number, (er_world_options){0}, near));

    /* The islands repeat every 2^36 blocks, and a double this large tells no neighbours apart. */
    double west = value_at(*state, ISLANDS, scaler, far_out(2, 36, 72));
    double east = value_at(*state, ISLANDS, scaler, far_out(2, 36, 80));
    assert_true(west > east);
    assert_true(value_at(*state, SMOOTHED, scaler, far_out(10, 100, 74)) == west + (east - west) / 4);

    /* The highest octave's wrap saturates at 2^88, which is 2^91 blocks. */
    assert_true(fabs(value_at(*state, HILLS, scaler, far_out(2, 90, 0))) < 2);
    assert_false(fabs(value_at(*state, HILLS, scaler, far_out(2, 92, 0))) < 1e100);
}

TEST(bad_positions_are_refused)
{
    er_density *density;
    double values[2];
    er_position high = er_position_of(0, INT32_MAX, 0), beyond = er_position_of(0, 0, INT32_MIN - INT64_C(1));
    CHECK_OK(er_density_new_function(&density, *state, NULL, "test:2", ER_AT_POINT, &(er_world_options){0}));
    CHECK_OK(er_density_points(values, density, &high, 1));
    CHECK_OK(er_density_columns(values, density, &high, 1, 1, 0));
    CHECK_FAILS(er_density_points(values, density, &beyond, 1), ER_INVALID, "z = -2147483649");
    CHECK_FAILS(er_density_columns(values, density, &high, 1, 1, 2), ER_INVALID, "2147483648");
    CHECK_FAILS(er_density_columns(values, density, &high, 1, 0, 1), ER_INVALID, "positive");
    er_density_free(density);

    mpz_t huge;
    mpz_init(huge);
    mpz_setbit(huge, 1024);
    CHECK_FAILS(er_position_of_mpz(&high, huge, huge, huge), ER_LIMIT, "x is too large");
    mpz_clear(huge);
}

TEST(cells_wrap_at_the_ends_of_the_int_range)
{
    for (int32_t corner = 0; corner < 8; corner++) {
        er_position block =
            er_position_of(corner & 1 ? INT32_MAX : INT32_MIN, corner & 2 ? INT32_MAX : INT32_MIN,
                           corner & 4 ? INT32_MAX : INT32_MIN);
        assert_true(fabs(value_at(*state, SMOOTHED, (er_world_options){.fix_rings = true}, block)) < 1);
    }
}

TEST(missing_things_are_named)
{
    er_density *density;
    er_noise *noise;
    const er_world_options options = {0};
    CHECK_FAILS(er_density_new_function(&density, *state, NULL, "test:none", ER_AT_POINT, &options),
                ER_INVALID, "test:none");
    CHECK_FAILS(er_density_new_function(&density, *state, NULL, "test:0", ER_IN_CHUNK, &options), ER_INVALID,
                "noise settings");
    CHECK_FAILS(er_density_new_router(&density, *state, world_of(*state), "dpeth", ER_AT_POINT, &options),
                ER_INVALID, "dpeth");
    CHECK_FAILS(er_noise_new(&noise, *state, NULL, "test:none", &options), ER_INVALID, "test:none");
}

TEST(a_noise_describes_its_octaves_and_bounds)
{
    er_noise *noise;
    CHECK_OK(er_noise_new(&noise, *state, NULL, "test:signed", &(er_world_options){.cpu = er_cpu_best()}));
    assert_int_equal(er_noise_octave_count(noise), 3);
    /* The weights are 4/7, 2/7 and 1/7, and the factor for a span of 2 is 5/4. */
    const double amplitudes[] = {5 / 7., 0, -5 / 28.};
    for (int32_t i = 0; i < 3; i++) {
        assert_true(er_noise_octave_number(noise, (size_t)i) == i - 3);
        assert_true(er_noise_octave_frequency(noise, (size_t)i) == (1 << i) / 8.);
        assert_true(er_noise_octave_listed(noise, (size_t)i) == 1 - i);
        assert_true(fabs(er_noise_octave_amplitude(noise, (size_t)i) - amplitudes[i]) < 1e-15);
    }
    double min, max, wiki = er_noise_bound(noise, ER_BOUND_WIKI), safe = er_noise_bound(noise, ER_BOUND_SAFE);
    assert_true(fabs(er_noise_bound(noise, ER_BOUND_GAME) - 15 / 7.) < 1e-14);
    assert_true(fabs(wiki - 1.0363538 * 15 / 14) < 1e-7 && fabs(safe - 1.0363538 * 25 / 14) < 1e-7);
    er_noise_observe(&min, &max, noise, 200000);
    assert_true(-safe < min && min < -1 && wiki < max && max < safe);
    er_noise_free(noise);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_setter_sets_its_own_option),
        cmocka_unit_test(fix_rings_fills_the_void_and_nothing_else),
        cmocka_unit_test(no_wrap_brings_back_the_far_lands),
        cmocka_unit_test(the_scaler_takes_blocks_of_any_size),
        cmocka_unit_test(bad_positions_are_refused),
        cmocka_unit_test(cells_wrap_at_the_ends_of_the_int_range),
        cmocka_unit_test(missing_things_are_named),
        cmocka_unit_test(a_noise_describes_its_octaves_and_bounds),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
