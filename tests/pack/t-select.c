/* From ids to a dimension. */
#include "pack/dimension.h"
#include "support/packs.h"

#define FIXED(biome) "{`type`: `fixed`, `biome`: `" biome "`}"

static const char *game(void)
{
    const char *empty = settings_json("", "");
    return write_pack(
        PACK_FILES(MCMETA(48), VANILLA_WORLDGEN("noise_settings", "overworld", empty),
                   VANILLA_WORLDGEN("noise_settings", "end", empty),
                   VANILLA_WORLDGEN("noise_settings", "amplified", empty),
                   VANILLA_WORLDGEN("noise_settings", "caves", empty),
                   VANILLA_WORLDGEN("world_preset", "amplified",
                                    formatted("{`dimensions`: {`overworld`: %s, `test:extra`: {`type`: "
                                              "`overworld`, `generator`: {`type`: `debug`}}}}",
                                              dimension_json("`amplified`", FIXED("desert")))),
                   VANILLA_WORLDGEN("world_preset", "normal",
                                    formatted("{`dimensions`: {`overworld`: %s, `the_end`: %s}}",
                                              dimension_json("`overworld`", FIXED("plains")),
                                              dimension_json("`end`", FIXED("the_end"))))));
}

static const char *biome_of(const er_packs *packs, const char *settings, const char *preset, const char *id)
{
    const er_dimension *dimension;
    CHECK_OK(er_packs_select(&dimension, packs, settings, preset, id));
    return dimension->biomes ? dimension->biomes->ids[0] : "none";
}

TEST(presets_and_settings)
{
    er_packs *packs = load_packs(game(), NULL);
    assert_string_equal(biome_of(packs, NULL, NULL, NULL), "minecraft:plains");
    assert_string_equal(biome_of(packs, NULL, NULL, "the_end"), "minecraft:the_end");
    assert_string_equal(biome_of(packs, NULL, "minecraft:amplified", NULL), "minecraft:desert");
    assert_string_equal(biome_of(packs, "amplified", NULL, NULL), "minecraft:desert");
    assert_string_equal(biome_of(packs, "caves", NULL, NULL), "none");

    const er_dimension *dimension;
    const er_settings *settings;
    CHECK_FAILS(er_packs_select(&dimension, packs, "end", NULL, "the_end"), ER_INVALID, "either");
    CHECK_FAILS(er_packs_select(&dimension, packs, "the_end", NULL, NULL), ER_INVALID, "minecraft:end, ");
    CHECK_FAILS(er_packs_select(&dimension, packs, NULL, "flat", NULL), ER_INVALID, "minecraft:normal");
    CHECK_FAILS(er_packs_select(&dimension, packs, NULL, NULL, "end"), ER_INVALID, "minecraft:the_end");
    CHECK_FAILS(er_packs_select(&dimension, packs, NULL, NULL, "test:extra"), ER_INVALID,
                "--preset minecraft:amplified");
    CHECK_OK(er_packs_select(&dimension, packs, NULL, "amplified", "test:extra"));
    assert_int_equal(er_dimension_generator(dimension), ER_GENERATOR_DEBUG);
    assert_null(er_dimension_settings(dimension));
    CHECK_FAILS(er_dimension_noise_settings(&settings, dimension), ER_INVALID, "every block state");
    er_packs_free(packs);
}

TEST(dimension_files_replace_presets)
{
    er_packs *packs =
        load_packs(game(), write_pack(PACK_FILES(MCMETA(48),
                                                 {"data/minecraft/dimension/overworld.json",
                                                  dimension_json("`overworld`", FIXED("swamp"))},
                                                 {"data/minecraft/dimension/the_end.json", "{"})));
    assert_string_equal(biome_of(packs, NULL, "amplified", "overworld"), "minecraft:swamp");
    assert_string_equal(biome_of(packs, "overworld", NULL, NULL), "minecraft:swamp");
    assert_string_equal(biome_of(packs, "amplified", NULL, NULL), "minecraft:desert");
    const er_dimension *dimension;
    CHECK_FAILS(er_packs_select(&dimension, packs, NULL, NULL, "the_end"), ER_INVALID, "malformed JSON");

    assert_string_equal(er_dimension_settings(er_packs_dimension(packs, 0)), "minecraft:overworld");
    assert_null(er_dimension_preset(er_packs_dimension(packs, 1)));
    assert_string_equal(er_dimension_id(er_packs_dimension(packs, 2)), "test:extra");
    assert_null(er_packs_dimension(packs, 3));
    er_packs_free(packs);
}

TEST(defaults_without_the_game)
{
    const er_dimension *dimension;
    const char *path = write_pack(PACK_FILES(MCMETA(48)));
    static const struct {
        const char *file, *chosen, *advice;
    } steps[] = {{"worldgen/noise/n", NULL, "no noise settings"},
                 {"worldgen/noise_settings/a", "test:a", NULL},
                 {"worldgen/noise_settings/b", NULL, "--settings: test:a, test:b"},
                 {"dimension/c", "test:c", NULL},
                 {"dimension/d", NULL, "--dimension: test:c, test:d"}};
    for (size_t i = 0; i < ER_COUNT(steps); i++) {
        const char *settings = settings_json("", "");
        add_pack_file(path, formatted("data/test/%s.json", steps[i].file),
                      steps[i].file[0] == 'd' ? dimension_json(settings, FIXED("plains")) : settings);
        er_packs *packs = load_packs(path, NULL);
        if (steps[i].chosen) {
            CHECK_OK(er_packs_select(&dimension, packs, NULL, NULL, NULL));
            assert_string_equal(er_dimension_settings(dimension), steps[i].chosen);
        } else {
            CHECK_FAILS(er_packs_select(&dimension, packs, NULL, NULL, NULL), ER_NO_ANSWER, steps[i].advice);
        }
        er_packs_free(packs);
    }
}

TEST(tags_add_up_across_packs)
{
    er_packs *packs = load_packs(
        write_pack(PACK_FILES(
            MCMETA(48), {"data/test/tags/worldgen/biome/all.json", "{`values`: [`plains`, `#test:wet`]}"},
            {"data/test/tags/worldgen/biome/wet.json", "{`values`: [`river`]}"},
            {"data/test/dimension/d.json",
             dimension_json(settings_json("", ""), "{`type`: `checkerboard`, `biomes`: `#test:all`}")})),
        write_pack(PACK_FILES(MCMETA(48),
                              {"data/test/tags/worldgen/biome/all.json",
                               "{`values`: [`desert`, `plains`, {`id`: `mod:x`, `required`: false}]}"},
                              {"data/test/tags/worldgen/biome/wet.json",
                               "{`replace`: true, `values`: [`swamp`, `#test:all`]}"})));
    const er_biome_source *source = er_packs_dimension(packs, 0)->biomes;
    assert_int_equal(source->count, 3);
    assert_string_equal(source->ids[0], "minecraft:plains");
    assert_string_equal(source->ids[1], "minecraft:swamp");
    assert_string_equal(source->ids[2], "minecraft:desert");
    er_packs_free(packs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presets_and_settings),
        cmocka_unit_test(dimension_files_replace_presets),
        cmocka_unit_test(defaults_without_the_game),
        cmocka_unit_test(tags_add_up_across_packs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
