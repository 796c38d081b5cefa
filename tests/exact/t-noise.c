/* Exact noises against the emulation, for each way in which a file can scale its octaves. */
#include "support/functions.h"

#include <endrings/density_exact.h>
#include <endrings/noise.h>

#include "density/options.h"

static const er_world_options options = {.seed = 7};

static er_packs *packs_with(int32_t format, const char *noise)
{
    const char *pack = function_pack(format, "0");
    add_pack_file(pack, "data/test/worldgen/noise/n.json", noise);
    return load_packs(pack, NULL);
}

static er_status exact_at(double *value, const er_packs *packs, const double at[3])
{
    er_exact_noise *exact;
    mpq_t position[3];
    for (int32_t axis = 0; axis < 3; axis++) {
        mpq_init(position[axis]);
        mpq_set_d(position[axis], at[axis]);
    }
    CHECK_OK(er_exact_noise_new(&exact, packs, NULL, "test:n", &options));
    er_exact_noise_move(exact, position[0], position[1], position[2]);
    er_status status = er_real_double(value, er_enclose_noise, exact);
    er_exact_noise_free(exact);
    mpq_clears(position[0], position[1], position[2], NULL);
    return status;
}

static void check_noise(int32_t format, const char *file)
{
    er_packs *packs = packs_with(format, file);
    er_noise *noise;
    CHECK_OK(er_noise_new(&noise, packs, NULL, "test:n", &options));
    uint64_t generator = 3;
    for (int32_t round = 0; round < 30; round++) {
        double at[3], game, exact;
        for (int32_t axis = 0; axis < 3; axis++)
            at[axis] = (double)random_between(&generator, -99999, 99999) / 100;
        er_noise_points(&game, noise, &at[0], &at[1], &at[2], 1);
        CHECK_OK(exact_at(&exact, packs, at));
        CHECK(fabs(game - exact) < (format == FORMAT_FLOATS ? 2e-5 : 1e-10),
              "%s, round %d: %.17g, exactly %.17g", file, round, game, exact);
    }
    er_noise_free(noise);
    er_packs_free(packs);
}

TEST(agrees_with_the_game_near_the_origin)
{
    check_noise(FORMAT_DOUBLES, "{`firstOctave`: -7, `amplitudes`: [1]}");
    check_noise(FORMAT_DOUBLES, "{`firstOctave`: -3, `amplitudes`: [0, 1.5, 0, -0.3, 2, 0]}");
    check_noise(FORMAT_DOUBLES, "{`firstOctave`: 0, `amplitudes`: [0, 0]}");
    check_noise(FORMAT_DOUBLES, "{`firstOctave`: 0, `amplitudes`: []}");
    static const char *const rules[] = {"true", "false", "`legacy`"};
    for (size_t i = 0; i < ER_COUNT(rules); i++)
        check_noise(FORMAT_FLOATS, formatted("{`base_octave`: -4, `octave_count`: 4, `base_amplitude`: 0.7,"
                                             "`amplitude_modifiers`: [1, 0, 2, 0], `normalize`: %s}",
                                             rules[i]));
}

TEST(has_no_far_lands)
{
    er_packs *packs = packs_with(FORMAT_DOUBLES, "{`firstOctave`: 0, `amplitudes`: [1]}");
    double near, far;
    CHECK_OK(exact_at(&near, packs, (double[]){0, 0.5, 0}));
    CHECK_OK(exact_at(&far, packs, (double[]){0x1p1000, 0.5, -0x1p100}));
    assert_true(near != 0 && near == far);
    er_packs_free(packs);
}

TEST(refuses_absurd_octaves)
{
    er_packs *packs = packs_with(FORMAT_DOUBLES, "{`firstOctave`: -2000000000, `amplitudes`: [1]}");
    double value;
    CHECK_FAILS(exact_at(&value, packs, (double[]){1, 2, 3}), ER_LIMIT, "test:n");
    er_packs_free(packs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_game_near_the_origin),
        cmocka_unit_test(has_no_far_lands),
        cmocka_unit_test(refuses_absurd_octaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
