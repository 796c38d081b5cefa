/* Packs against values from the game's own logic, on every code path. */
#include "support/packs.h"
#include "support/vectors.h"

#include <endrings/noise.h>

#include "density/options.h"
#include "pack/settings.h"

/* What the rows so far have compiled, kept while their settings and seed stay the same. */
typedef struct {
    er_packs *packs;
    er_evaluation evaluation;
    double tolerance; /* on final_density */
    bool nether_ids;
    char key[256];
    er_density *densities[ER_ROUTE_COUNT][ER_CPU_AVX512 + 1];
    const char *folder;
    size_t case_number;
} compiled_rows;

static void forget(compiled_rows *s)
{
    for (size_t route = 0; route < ER_ROUTE_COUNT; route++)
        for (er_cpu cpu = ER_CPU_REFERENCE; cpu <= ER_CPU_AVX512; cpu++) {
            er_density_free(s->densities[route][cpu]);
            s->densities[route][cpu] = NULL;
        }
}

static bool key_changes(compiled_rows *s, const char *name, const vector_row *row)
{
    char key[sizeof s->key];
    snprintf(key, sizeof key, "%s %s", name, row_text(row, "seed"));
    bool changes = strcmp(key, s->key) != 0;
    memcpy(s->key, key, sizeof key);
    return changes;
}

static const er_dimension *settings_named(const compiled_rows *s, const char *id)
{
    const er_dimension *dimension;
    CHECK_OK(er_packs_select(&dimension, s->packs, id, NULL, NULL));
    return dimension;
}

/* The End is the legacy source's settings that every pack has. */
static const er_dimension *source_of(const compiled_rows *s, const vector_row *row)
{
    return strcmp(row_text(row, "source"), "legacy") == 0 ? settings_named(s, "end") : NULL;
}

static const er_density *route_of(compiled_rows *s, const vector_row *row, const char *settings,
                                  er_route route, er_cpu cpu)
{
    if (key_changes(s, settings, row))
        forget(s);
    er_world_options options = {.seed = row_long(row, "seed"), .cpu = cpu};
    if (!s->densities[route][cpu])
        CHECK_OK(er_density_new_router(&s->densities[route][cpu], s->packs, settings_named(s, settings),
                                       er_route_name(route), s->evaluation, &options));
    return s->densities[route][cpu];
}

static double value_at(const er_density *density, const vector_row *row)
{
    er_position block = er_position_of(row_int(row, "x"), row_int(row, "y"), row_int(row, "z"));
    double value;
    CHECK_OK(er_density_points(&value, density, &block, 1));
    return value;
}

/* The reference takes every row, and the faster paths take turns. */
static er_cpu fast_path(const vector_row *row)
{
    return (er_cpu)(1 + (uint32_t)row_int(row, "x") % er_cpu_best());
}

static void check_router(const vector_row *row, void *context)
{
    compiled_rows *s = context;
    /* When the Nether's climate got ids of its own, these two settings lost theirs. */
    const char *settings = row_text(row, "settings");
    bool bland =
        s->nether_ids && (strcmp(settings, "caves") == 0 || strcmp(settings, "floating_islands") == 0);
    for (er_route route = bland ? ER_ROUTE_CONTINENTS : ER_ROUTE_TEMPERATURE; route < ER_ROUTE_COUNT;
         route++) {
        const char *name = er_route_name(route);
        for (int32_t fast = 0; fast < 2 && row_has(row, name); fast++) {
            er_cpu cpu = fast ? fast_path(row) : ER_CPU_REFERENCE;
            double value = value_at(route_of(s, row, settings, route, cpu), row);
            if (route != ER_ROUTE_FINAL_DENSITY || !(fabs(value - row_double(row, name)) < s->tolerance))
                expect_double(row, name, value);
        }
    }
}

static void check_noise(const vector_row *row, void *context)
{
    compiled_rows *s = context;
    double x = row_double(row, "x"), y = row_double(row, "y"), z = row_double(row, "z"), value;
    for (int32_t fast = 0; fast < 2; fast++) {
        er_world_options options = {.seed = row_long(row, "seed"),
                                    .cpu = fast ? er_cpu_best() : ER_CPU_REFERENCE};
        er_noise *noise;
        CHECK_OK(er_noise_new(&noise, s->packs, source_of(s, row), row_text(row, "noise"), &options));
        er_noise_points(&value, noise, &x, &y, &z, 1);
        er_noise_free(noise);
        expect_double(row, "value", value);
    }
}

static void write_case(const vector_row *row, void *context)
{
    compiled_rows *s = context;
    const char *name = formatted("data/test/worldgen/density_function/%zu.json", s->case_number++);
    /* A file cannot hold a bare id. At a point this marker changes nothing. */
    add_pack_file(s->folder, name,
                  formatted("{`type`: `cache_once`, `argument`: %s}", row_text(row, "function")));
}

static void check_case(const vector_row *row, void *context)
{
    compiled_rows *s = context;
    const char *id = formatted("test:%zu", s->case_number++);
    for (int32_t fast = 0; fast < 2; fast++) {
        er_world_options options = {.seed = row_long(row, "seed"),
                                    .cpu = fast ? fast_path(row) : ER_CPU_REFERENCE};
        er_density *density;
        double min, max;
        CHECK_OK(er_density_new_function(&density, s->packs, source_of(s, row), id, ER_AT_POINT, &options));
        er_density_bounds(&min, &max, density);
        expect_double(row, "min_value", min);
        expect_double(row, "max_value", max);
        expect_double(row, "value", value_at(density, row));
        er_density_free(density);
    }
}

/* The solid blocks of a column of the End, which is 128 tall. */
static void check_end_column(const vector_row *row, void *context)
{
    enum { HEIGHT = 128 };
    double values[HEIGHT + 1] = {0};
    er_position base = er_position_of(row_int(row, "x"), 0, row_int(row, "z"));
    const er_density *density = route_of(context, row, "end", ER_ROUTE_FINAL_DENSITY, fast_path(row));
    CHECK_OK(er_density_columns(values, density, &base, 1, 1, HEIGHT));
    char ranges[8 * HEIGHT] = "-", *end = ranges;
    for (int32_t y = 0; y < HEIGHT; y++) {
        if (values[y] > 0 && (y == 0 || !(values[y - 1] > 0)))
            end += sprintf(end, "%s%d..", end == ranges ? "" : ",", y);
        if (values[y] > 0 && !(values[y + 1] > 0))
            end += sprintf(end, "%d", y);
    }
    expect_text(row, "solid", ranges);
}

static const char *vectors(const char *file)
{
    return reference_path(formatted("vectors/worldgen/%s.tsv", file));
}

static const char *vanilla(const char *release)
{
    return reference_path(formatted("packs/vanilla-%s", release));
}

static void check_file(compiled_rows s, const char *release, const char *second, const char *file,
                       row_check check)
{
    const char *path = vectors(file);
    s.packs = load_packs(vanilla(release), second);
    check_rows(path, check, &s);
    forget(&s);
    er_packs_free(s.packs);
}

static void check_cases(const char *release, const char *file)
{
    compiled_rows writer = {.folder = write_pack(PACK_FILES(MCMETA(48)))};
    check_rows(vectors(file), write_case, &writer);
    check_file((compiled_rows){0}, release, writer.folder, file, check_case);
}

static const compiled_rows at_point = {.evaluation = ER_AT_POINT}, in_chunk = {.evaluation = ER_IN_CHUNK};

TEST(noises)
{
    check_file(at_point, "1.21.1", NULL, "1.21.1/normal_noise", check_noise);
    check_file(at_point, "26.3-end-only", NULL, "26.3/normal_noise", check_noise);
}

TEST(random_functions)
{
    check_cases("1.21.1", "1.21.1/density_cases");
    check_cases("1.21.10", "1.21.10/density_cases");
}

TEST(routers_of_1_21_1)
{
    check_file(at_point, "1.21.1", NULL, "1.21.1/router_point_overworld", check_router);
    check_file(at_point, "1.21.1", NULL, "1.21.1/router_point_other", check_router);
    check_file(in_chunk, "1.21.1", NULL, "1.21.1/router_chunk", check_router);
}

static void check_later_routers(const char *release, bool nether_ids, double tolerance)
{
    compiled_rows point = {.evaluation = ER_AT_POINT, .tolerance = tolerance, .nether_ids = nether_ids},
                  chunk = point;
    chunk.evaluation = ER_IN_CHUNK;
    check_file(point, release, NULL, "1.21.10/router_point_overworld", check_router);
    check_file(point, release, NULL, "1.21.10/router_point_other", check_router);
    check_file(chunk, release, NULL, "1.21.1/router_chunk", check_router);
}

TEST(routers_of_1_21_10)
{
    check_later_routers("1.21.10", false, 0);
}

TEST(routers_of_26_1_are_those_of_1_21_10)
{
    check_later_routers("26.1.2", true, 0);
}

TEST(routers_of_26_2_differ_only_in_rounding)
{
    /* It multiplies by 4/3 where its forerunners divide by 3/4, which shows most at the largest x and z. */
    check_later_routers("26.2", true, 1e-7);
}

TEST(the_end_in_a_chunk)
{
    check_file(in_chunk, "1.21.1", NULL, "1.21.1/end_columns", check_end_column);
    check_file(in_chunk, "26.3-end-only", NULL, "26.3/end_columns", check_end_column);
}

TEST(oceania)
{
    check_file(at_point, "1.21.1", reference_path("packs/oceania"), "third-party/oceania_router_point",
               check_router);
    check_file(in_chunk, "1.21.1", reference_path("packs/oceania"), "third-party/oceania_router_chunk",
               check_router);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noises),
        cmocka_unit_test(random_functions),
        cmocka_unit_test(routers_of_1_21_1),
        cmocka_unit_test(routers_of_1_21_10),
        cmocka_unit_test(routers_of_26_1_are_those_of_1_21_10),
        cmocka_unit_test(routers_of_26_2_differ_only_in_rounding),
        cmocka_unit_test(the_end_in_a_chunk),
        cmocka_unit_test(oceania),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
