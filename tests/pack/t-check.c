/* Problems: that each is found, placed, and stops only what reaches it. */
#include "pack/dimension.h"
#include "support/packs.h"

typedef struct {
    const char *kind, *text;
    er_severity severity;
    const char *path, *value, *words;
} fault_case;

#define FUNCTION "worldgen/density_function"
#define SETTINGS "worldgen/noise_settings"

/* All in one pack, since one run must find them all. */
static void check_cases(const pack_file *base, const fault_case *cases, size_t count)
{
    const char *path = write_pack(base);
    for (size_t i = 0; i < count; i++)
        add_pack_file(path, formatted("data/test/%s/case%zu.json", cases[i].kind, i), cases[i].text);
    er_packs *packs = load_packs(path, NULL);
    for (size_t i = 0; i < count; i++) {
        const er_problem *problem =
            find_problem(packs, formatted("/case%zu.json", i), cases[i].path, cases[i].words);
        CHECK(er_problem_severity(problem) == cases[i].severity, "case %zu has the wrong severity", i);
        assert_string_equal(er_problem_value(problem), cases[i].value);
        assert_string_equal(er_problem_pack(problem), path);
    }
    assert_int_equal(count_problems(packs, ER_ERROR) + count_problems(packs, ER_WARNING), count);
    er_packs_free(packs);
}

TEST(faulty_functions)
{
    static const fault_case cases[] = {
        {FUNCTION, "1000001", ER_ERROR, "$", "1000001", "outside the range"},
        {FUNCTION, "`test:good`", ER_ERROR, "$", "\"test:good\"", "only an id"},
        {FUNCTION, " \n", ER_ERROR, "$", "", "malformed JSON: the file is empty"},
        {FUNCTION, "{`type`: `abs`,\n`argument`: 1,\n}", ER_ERROR, "$", "\"}\"",
         "line 3: malformed JSON: a comma"},
        {FUNCTION, "[0,\n  1 2,\r\n3]", ER_ERROR, "$", "\"1 2,\"", "line 2: malformed JSON: a comma or"},
        {FUNCTION, "{`type`: [\n", ER_ERROR, "$", "", "ends before a bracket"},
        {FUNCTION, "1 2", ER_ERROR, "$", "\"1 2\"", "malformed JSON"},
        {FUNCTION, "{`type`: `\xa7`}", ER_ERROR, "$.type", "\"?\"", "not a valid id"},
        {FUNCTION, "{`type`: `abs`, `argument`: `good`}", ER_ERROR, "$.argument", "\"good\"",
         "did you mean test:good"},
        {FUNCTION, "{`type`: `abs`, `argument`: `0.5`}", ER_ERROR, "$.argument", "\"0.5\"",
         "a number is an id"},
        {FUNCTION, "{`type`: `abs`, `argument`: `test:hiss`}", ER_ERROR, "$.argument", "\"test:hiss\"",
         "a function of type noise"},
        {FUNCTION, "{`type`: `spline`, `spline`: `test:good`}", ER_ERROR, "$.spline", "\"test:good\"",
         "a number, or a spline"},
        {"worldgen/noise", "{`firstOctave`: 0, `amplitudes`: [null]}", ER_ERROR, "$.amplitudes[0]", "",
         "not null"},
        {FUNCTION, "{`type`: `mod:sine`}", ER_ERROR, "$.type", "\"mod:sine\"", "the mod 'mod'"},
        {FUNCTION, "{`type`: `invert`, `argument`: 1}", ER_ERROR, "$.type", "\"invert\"", "other releases"},
        {FUNCTION, "{`type`: `add`, `argument1`: 1}", ER_ERROR, "$.argument2", "", "argument2 is missing"},
        {FUNCTION, "{`type`: `abs`, `argument`: ``}", ER_ERROR, "$.argument", "\"\"", "empty"},
        {FUNCTION, "{`type`: `abs`, `argument`: `Test:X`}", ER_ERROR, "$.argument", "\"Test:X\"",
         "not a valid id"},
        {FUNCTION, "{`type`: `abs`, `argument`: `y`}", ER_ERROR, "$.argument", "\"y\"", "add the game's jar"},
        {FUNCTION, "{`type`: `constant`, `argument`: NaN}", ER_ERROR, "$.argument", "\"NaN\"", "a number"},
        {FUNCTION, "{`type`: `clamp`, `input`: `test:good`, `min`: 0, `max`: 1}", ER_ERROR, "$.input",
         "\"test:good\"", "cannot be an id"},
        {FUNCTION, "{`type`: `shift`, `argument`: {`firstOctave`: 0}}", ER_ERROR, "$.argument",
         "{\"firstOctave\":0}", "inline noise"},
        {FUNCTION, "{`type`: `spline`, `spline`: {`coordinate`: 0, `points`: []}}", ER_ERROR,
         "$.spline.points", "[]", "at least 1"},
        {FUNCTION,
         "{`type`: `spline`, `spline`: {`coordinate`: 0, `points`: [{`location`: 1, `value`: 0, "
         "`derivative`: 0},"
         "{`location`: 0, `value`: 0, `derivative`: 0}]}}",
         ER_WARNING, "$.spline.points[1].location", "0", "ascend"},
        {FUNCTION,
         "{`type`: `y_clamped_gradient`, `from_y`: -4065, `to_y`: 0, `from_value`: 0, `to_value`: 1}",
         ER_ERROR, "$.from_y", "-4065", "-4064 to 4062"},
        {"worldgen/noise", "{`firstOctave`: 0, `amplitudes`: [1, `2`]}", ER_ERROR, "$.amplitudes[1]", "\"2\"",
         "in quotes"},
    };
    check_cases(PACK_FILES(MCMETA(48), FUNCTION_FILE("good", "1"),
                           WORLDGEN("noise", "hiss", "{`firstOctave`: 0, `amplitudes`: [1]}")),
                cases, ER_COUNT(cases));
}

static const char *shape(int min_y, int height, int horizontal, int vertical)
{
    return settings_json(
        formatted("`noise`: {`min_y`: %d, `height`: %d, `size_horizontal`: %d, `size_vertical`: %d}", min_y,
                  height, horizontal, vertical),
        "");
}

static const char *with_biomes(const char *source)
{
    return dimension_json("`test:good`", source);
}

TEST(faulty_worlds)
{
    const fault_case cases[] = {
        {SETTINGS, shape(0, 32, 0, 1), ER_ERROR, "$.noise.size_horizontal", "0", "1 to 4"},
        {SETTINGS, shape(0, 32, 3, 1), ER_WARNING, "$.noise.size_horizontal", "3", "does not divide 16"},
        {SETTINGS, shape(0, 32, 1, 3), ER_WARNING, "$.noise.size_vertical", "3",
         "does not divide the height"},
        {SETTINGS, shape(8, 32, 1, 1), ER_ERROR, "$.noise.min_y", "8", "multiple of 16"},
        {SETTINGS, shape(2016, 32, 1, 1), ER_ERROR, "$.noise.height", "32", "above 2032"},
        {SETTINGS, settings_json("", "`lava`: null"), ER_ERROR, "$.noise_router.lava", "", "missing"},
        {SETTINGS, settings_json("`default_block`: `stone`", ""), ER_ERROR, "$.default_block", "\"stone\"",
         "an object"},
        {SETTINGS, settings_json("`surface_rule`: {`type`: `mod:paint`}", ""), ER_ERROR,
         "$.surface_rule.type", "\"mod:paint\"", "the mod 'mod'"},
        {"dimension", dimension_json("`test:absent`", "{`type`: `the_end`}"), ER_ERROR,
         "$.generator.settings", "\"test:absent\"", "no pack defines"},
        {"dimension", with_biomes("{`type`: `fixed`, `biome`: `test:absent`}"), ER_ERROR,
         "$.generator.biome_source.biome", "\"test:absent\"", "no pack defines"},
        {"dimension", with_biomes("{`type`: `checkerboard`, `biomes`: [`plains`, `plains`]}"), ER_WARNING,
         "$.generator.biome_source.biomes[0]", "\"plains\"", "jar"},
        {"dimension", with_biomes("{`type`: `checkerboard`, `biomes`: []}"), ER_ERROR,
         "$.generator.biome_source.biomes", "[]", "no biomes"},
        {"worldgen/world_preset", "{`dimensions`: {}}", ER_ERROR, "$.dimensions", "{}",
         "minecraft:overworld"},
    };
    check_cases(PACK_FILES(MCMETA(48), WORLDGEN("noise_settings", "good", settings_json("", ""))), cases,
                ER_COUNT(cases));
}

TEST(with_the_whole_game_a_misspelt_vanilla_biome_is_an_error)
{
    const fault_case misspelt = {"dimension",    with_biomes("{`type`: `fixed`, `biome`: `the_viod`}"),
                                 ER_ERROR,       "$.generator.biome_source.biome",
                                 "\"the_viod\"", "no pack defines"};
    check_cases(PACK_FILES(MCMETA(48), WORLDGEN("noise_settings", "good", settings_json("", "")),
                           VANILLA_WORLDGEN("biome", "the_void", "{`temperature`: 0}"),
                           {"data/minecraft/dimension_type/the_end.json", "{`min_y`: 0, `height`: 16}"},
                           {"data/minecraft/tags/worldgen/biome/is_end.json", "{`values`: []}"}),
                &misspelt, 1);
}

TEST(faults_of_the_newest_format)
{
    static const fault_case cases[] = {
        {FUNCTION, "{`type`: `end_islands`}", ER_ERROR, "$.type", "\"end_islands\"", "other releases"},
        {FUNCTION, "{`type`: `slice`, `input`: 0, `axis`: `w`, `coordinate`: 0}", ER_ERROR, "$.axis", "\"w\"",
         "\"x\", \"y\" or \"z\""},
        {FUNCTION, "{`type`: `interval_select`, `input`: 0, `thresholds`: [0, 1], `functions`: [1, 2]}",
         ER_ERROR, "$.thresholds", "[0,1]", "2 functions need 1"},
        {"worldgen/noise", "{`base_octave`: 33}", ER_ERROR, "$.base_octave", "33", "-32 to 32"},
        {"worldgen/noise", "{`base_octave`: 0, `amplitude_modifiers`: [1, 1]}", ER_ERROR,
         "$.amplitude_modifiers", "[1,1]", "octave_count is 1"},
        {"worldgen/material_rule", "{`type`: `sequence`, `sequence`: [`test:case5`]}", ER_ERROR,
         "$.sequence[0]", "\"test:case5\"", "cycle"},
    };
    check_cases(PACK_FILES(MCMETA(121)), cases, ER_COUNT(cases));
}

TEST(a_fault_stops_only_what_reaches_it)
{
    er_packs *packs = load_packs(
        write_pack(PACK_FILES(
            MCMETA(48), FUNCTION_FILE("good", "1"), FUNCTION_FILE("modded", "{`type`: `mod:config`}"),
            FUNCTION_FILE("a", "{`type`: `add`, `argument1`: `test:good`, `argument2`: `test:b`}"),
            FUNCTION_FILE("b", "{`type`: `abs`, `argument`: `test:a`}"),
            WORLDGEN("noise_settings", "s",
                     settings_json("", "`depth`: `test:good`, `lava`: `test:modded`, `ridges`: `test:b`")))),
        NULL);
    const er_dimension *dimension;
    const er_settings *settings;
    const er_node *node;
    CHECK_OK(er_packs_select(&dimension, packs, "test:s", NULL, NULL));
    CHECK_OK(er_dimension_noise_settings(&settings, dimension));
    CHECK_OK(er_settings_route(&node, settings, "depth"));
    CHECK_FAILS(er_settings_route(&node, settings, "lava"), ER_INVALID,
                "modded.json: $.type = \"mod:config\": unknown");
    CHECK_FAILS(er_settings_route(&node, settings, "ridges"), ER_INVALID, "test:a -> test:b -> test:a");
    CHECK_FAILS(er_settings_route(&node, settings, "height"), ER_INVALID, "final_density");
    CHECK_FAILS(er_packs_function(&node, packs, "good"), ER_INVALID, "did you mean test:good");
    assert_int_equal(count_problems(packs, ER_ERROR), 2);
    er_packs_free(packs);
}

TEST(real_packs)
{
    static const char *const vanilla[] = {"1.21.1", "1.21.10", "26.1.2", "26.2"};
    for (size_t i = 0; i < ER_COUNT(vanilla); i++) {
        er_packs *packs = load_packs(reference_path(formatted("packs/vanilla-%s", vanilla[i])), NULL);
        assert_int_equal(er_packs_version(packs), version_named(vanilla[i]));
        assert_null(er_packs_problem(packs, 0));
        er_packs_free(packs);
    }
    er_packs *packs = load_packs(reference_path("packs/vanilla-1.21.1"), reference_path("packs/oceania"));
    assert_int_equal(count_problems(packs, ER_ERROR), 0);
    er_packs_free(packs);

    packs = load_packs(reference_path("packs/vanilla-1.21.1"), reference_path("packs/tectonic-2.4.3"));
    assert_int_equal(count_problems(packs, ER_ERROR), 8);
    find_problem(packs, "erosion_noise.json", "$.type", "tectonic:config_noise: it needs the mod 'tectonic'");
    er_packs_free(packs);
}

TEST(the_example_stands_alone)
{
    er_packs *packs = load_packs("docs/examples/atolls", NULL);
    assert_null(er_packs_problem(packs, 0));
    er_packs_free(packs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faulty_functions),
        cmocka_unit_test(faulty_worlds),
        cmocka_unit_test(with_the_whole_game_a_misspelt_vanilla_biome_is_an_error),
        cmocka_unit_test(faults_of_the_newest_format),
        cmocka_unit_test(a_fault_stops_only_what_reaches_it),
        cmocka_unit_test(real_packs),
        cmocka_unit_test(the_example_stands_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
