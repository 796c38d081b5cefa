/* The End from a pack against the built-in End, which shares none of this module's code. */
#include "terrain/small.h"

#include <endrings/end_terrain.h>

#include "support/integers.h"

enum { COUNT = 160, SEED = -77 };

/* The main island, outer islands, both edges of the first ring, the phantom island, and far out. */
static void choose_columns(er_position *columns, bool scaler)
{
    static const int64_t centres[][2] = {
        {0, 0},      {1500, -900},   {370720, 0},    {-370720, 30},
        {524288, 0}, {-30, -524288}, {29000000, 77}, {2147483500, -2147483500}};
    uint64_t generator = 5;
    for (size_t i = 0; i < COUNT; i++) {
        const int64_t *centre = centres[i % ER_COUNT(centres)];
        int64_t far = scaler && i % 2 ? INT64_C(1) << (35 + i % 20) : 0;
        columns[i] = er_position_of(centre[0] + random_between(&generator, -90, 90) + far, 0,
                                    centre[1] + random_between(&generator, -90, 90));
    }
}

static void compare_blocks(test_world w, const er_end *end, const er_position *columns, bool scaler)
{
    static er_block blocks[COUNT * ER_END_TERRAIN_HEIGHT];
    er_end_fast *fast;
    er_end_terrain *built_in;
    CHECK_OK(er_end_fast_new(&fast, end, er_cpu_best(), scaler));
    CHECK_OK(er_end_terrain_new(&built_in, fast, false));
    CHECK_OK(er_terrain_columns(blocks, w.workspace, columns, COUNT));
    int32_t solid = 0;
    for (size_t i = 0; i < COUNT; i++) {
        int64_t x = columns[i].whole[0], z = columns[i].whole[2];
        er_end_column column;
        CHECK_OK(er_end_column_at(&column, NULL, built_in, Z(x), Z(z)));
        for (size_t y = 0; y < ER_END_TERRAIN_HEIGHT; y++) {
            bool here = er_terrain_is_solid(w.terrain, blocks[i * ER_END_TERRAIN_HEIGHT + y]);
            CHECK(here == er_end_column_solid(&column, (int64_t)y), "block %" PRId64 ", %zu, %" PRId64, x, y,
                  z);
            solid += here;
        }
    }
    assert_true(solid > COUNT);
    er_end_terrain_free(built_in);
    er_end_fast_free(fast);
}

static void compare_biomes(test_world w, const er_end *end, const er_position *columns, bool scaler)
{
    for (size_t i = 0; i < COUNT; i++) {
        int64_t x = columns[i].whole[0], z = columns[i].whole[2];
        int64_t chunk_x = (x - (x & 15)) / 16, chunk_z = (z - (z & 15)) / 16;
        er_end_biome biome = scaler ? er_end_scaler_biome(end, chunk_x, chunk_z)
                                    : er_end_biome_at(end, (int32_t)chunk_x, (int32_t)chunk_z);
        CHECK(strcmp(biome_at(w, x, 50, z), er_end_biome_name(biome)) == 0, "biome at %" PRId64 ", %" PRId64,
              x, z);
    }
}

static void compare(const er_packs *packs, const char *settings, uint32_t parts, bool scaler)
{
    er_position columns[COUNT];
    choose_columns(columns, scaler);
    test_world w;
    er_end *end;
    CHECK_OK(try_terrain(&w.terrain, packs, settings, parts, SEED, scaler));
    CHECK_OK(er_workspace_new(&w.workspace, w.terrain));
    CHECK_OK(er_end_new(&end, SEED, er_packs_version(packs), false));
    if (parts & ER_TERRAIN_BLOCKS)
        compare_blocks(w, end, columns, scaler);
    if (parts & ER_TERRAIN_BIOMES)
        compare_biomes(w, end, columns, scaler);
    er_end_free(end);
    close_world(w);
}

TEST(vanilla_packs)
{
    static const char *const releases[] = {"1.21.1", "1.21.10", "26.1.2", "26.2", "26.3-end-only"};
    for (size_t i = 0; i < ER_COUNT(releases); i++) {
        er_packs *packs = load_packs(reference_path(formatted("packs/vanilla-%s", releases[i])), NULL);
        bool whole = er_packs_version(packs) < V26_3;
        for (int32_t scaler = 0; scaler <= whole; scaler++)
            compare(packs, "end",
                    ER_TERRAIN_BLOCKS | (whole ? ER_TERRAIN_SURFACE_RULES | ER_TERRAIN_BIOMES : 0), scaler);
        er_packs_free(packs);
    }
}

TEST(the_biome_source_alone)
{
    const er_packs *packs = cook(
        (recipe){V1_21_1, .routes = "`erosion`: {`type`: `end_islands`}", .biomes = "{`type`: `the_end`}"});
    compare(packs, NULL, ER_TERRAIN_BIOMES, false);
    compare(packs, NULL, ER_TERRAIN_BIOMES, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(vanilla_packs),
                                       cmocka_unit_test(the_biome_source_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
