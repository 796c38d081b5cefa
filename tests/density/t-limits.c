/* Graphs that are long, shared, large or laborious. None may overflow the stack or take exponential time. */
#include "density/world.h"

#include "base/text.h"

#define HEIGHT                                                                                               \
    FN("gradient", "`axis`: `y`, `from_coordinate`: 0, `to_coordinate`: 64, `from_value`: 0, `to_value`: "   \
                   "64")

/* Function 0 is `first`, and each of `count` more is `next`, with $ for the one before and # for its number.
 */
static er_packs *sequence(const char *first, const char *next, size_t count)
{
    const char *pack = new_world(FORMAT_26_3, "", "");
    add_function(pack, 0, first);
    for (size_t number = 1; number <= count; number++) {
        er_text text = {0};
        char *json;
        for (const char *c = next; *c; c++)
            if (*c == '$' || *c == '#')
                er_text_printf(&text, *c == '$' ? "`test:%zu`" : "%zu", number - (*c == '$'));
            else
                er_text_append(&text, c, 1);
        CHECK_OK(er_text_finish(&json, &text));
        add_function(pack, number, json);
        free(json);
    }
    return load_packs(pack, NULL);
}

static void check_sequence(const char *first, const char *next, size_t count, double expected)
{
    er_packs *packs = sequence(first, next, count);
    double value;
    CHECK_OK(evaluate(&value, packs, count, ER_IN_CHUNK, (er_world_options){0}, er_position_of(1, 3, 2)));
    CHECK(value == expected, "%a, not %a", value, expected);
    er_packs_free(packs);
}

TEST(a_long_chain)
{
    enum { NESTED = 100, FILES = 500 };
    const char *next = "$";
    for (int32_t i = 0; i < NESTED; i++)
        next = formatted(FN("add", "`left`: %s, `right`: 1"), next);
    check_sequence(HEIGHT, next, FILES, 3 + NESTED * FILES);
}

TEST(a_graph_with_2_to_the_100_paths)
{
    check_sequence(HEIGHT, FN("add", "`left`: $, `right`: $"), 100, 0x3p100);
}

TEST(the_same_through_cells)
{
    check_sequence(
        HEIGHT,
        FN("add",
           "`left`: " FN("interpolated",
                         "`input`: $, `cell_size_xz`: 4, `cell_size_y`: 4") ","
                                                                            "`right`: " FN(
                                                                                "interpolated",
                                                                                "`input`: $, `cell_size_xz`: "
                                                                                "8, `cell_size_y`: 8")),
        40, 0x3p40);
}

#define SLICE(axis) FN("slice", "`input`: $, `axis`: `" axis "`, `coordinate`: #")
#define SUM(a, b) FN("add", "`left`: " a ", `right`: " b)

/* In a volume, each choice of three coordinates makes a copy of all that lies beneath. */
TEST(too_many_vertices)
{
    er_packs *packs = sequence(HEIGHT, SUM(SUM(SLICE("x"), SLICE("y")), SLICE("z")), 200);
    er_density *density;
    CHECK_FAILS(er_density_new_function(&density, packs, world_of(packs), "test:200", ER_IN_CHUNK,
                                        &(er_world_options){0}),
                ER_LIMIT, "nodes");
    er_packs_free(packs);
}

TEST(too_many_octaves)
{
    enum { NESTED = 100, FILES = 33 }; /* of 40 octaves each */
    const char *next = "$";
    for (int32_t i = 0; i < NESTED; i++)
        next = formatted(
            SUM("%s", FN("old_blended_noise", "`xz_scale`: #, `y_scale`: %d, `xz_factor`: 1, `y_factor`: 1,"
                                              "`smear_scale_multiplier`: 1")),
            next, i + 1);
    er_packs *packs = sequence("0", next, FILES);
    er_density *density;
    CHECK_FAILS(
        er_density_new_function(&density, packs, NULL, "test:33", ER_AT_POINT, &(er_world_options){0}),
        ER_LIMIT, "octaves");
    er_packs_free(packs);
}

TEST(too_much_work_for_one_block)
{
    er_packs *packs = sequence(
        FN("mul", "`left`: 1000000, `right`: 1000"),
        FN("find_top_surface", "`density`: -1, `upper_bound`: $, `lower_bound`: 0, `cell_height`: 1"), 1);
    double value;
    CHECK_FAILS(evaluate(&value, packs, 1, ER_AT_POINT, (er_world_options){0}, er_position_of(0, 0, 0)),
                ER_LIMIT, "1.json: $: one block takes more than");
    er_packs_free(packs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_chain),           cmocka_unit_test(a_graph_with_2_to_the_100_paths),
        cmocka_unit_test(the_same_through_cells), cmocka_unit_test(too_many_vertices),
        cmocka_unit_test(too_many_octaves),       cmocka_unit_test(too_much_work_for_one_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
