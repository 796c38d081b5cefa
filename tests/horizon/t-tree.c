/* Explanations: which node is blamed, and how the tree is folded. */
#include "support/functions.h"
#include "support/integers.h"

#include <endrings/density_explain.h>

#include "density/options.h"

#define ISLANDS "{`type`: `end_islands`}"

static const er_world_options game = {0}, far_lands = {.no_wrap = true, .scaler = true};
static er_density_tree *tree;

static int free_tree(void **state)
{
    (void)state;
    er_density_tree_free(tree);
    tree = NULL;
    return 0;
}

/* Replaces `tree`, for a chunk's view of (x, 64, 0). */
static er_status try_explaining(const char *pack, const mpz_t x, const er_world_options *options)
{
    er_packs *packs = load_packs(pack, NULL);
    er_exact_density *function;
    CHECK_OK(er_exact_density_new_router(&function, packs, only_dimension(packs), "final_density",
                                         ER_IN_CHUNK, options));
    er_exact_density_move(function, x, Z(64), Z(0));
    free_tree(NULL);
    er_status status = er_density_tree_new(&tree, function, 3);
    er_exact_density_free(function);
    er_packs_free(packs);
    return status;
}

static void explain(int32_t format, const char *function, int64_t x)
{
    CHECK_OK(try_explaining(function_pack(format, function), Z(x), &game));
}

static void expect_summary(const char *words)
{
    CHECK(strstr(er_density_tree_summary(tree), words), "no '%s' in: %s", words,
          er_density_tree_summary(tree));
}

/* A line for each row: its depth, then the columns up to `last`. */
static void expect_rows(er_tree_column last, const char *expected)
{
    const char *rows = "";
    for (size_t row = 0; row < er_density_tree_rows(tree); row++) {
        rows = formatted("%s%s%zu", rows, row ? "\n" : "", er_density_tree_depth(tree, row));
        for (er_tree_column column = ER_TREE_NODE; column <= last; column++)
            if (er_density_tree_text(tree, row, column))
                rows = formatted("%s|%s", rows, er_density_tree_text(tree, row, column));
    }
    assert_string_equal(rows, expected);
}

TEST(a_void_ring_is_traced_through_a_corner)
{
    const char *function = unary_json("interpolated", binary_json("add", unary_json("abs", "-1"), ISLANDS));
    explain(FORMAT_DOUBLES, function, 370724);
    expect_rows(ER_TREE_NODE, "0|interpolated\n1|add at 370728 64 0\n2|abs\n2|end_islands");
    assert_string_equal(er_density_tree_summary(tree),
                        "The value is NaN: the first failure is square overflow of end_islands "
                        "(data/test/worldgen/noise_settings/s.json, "
                        "$.noise_router.final_density.argument.argument2), which became NaN.");
    assert_string_equal(er_density_tree_text(tree, 3, ER_TREE_GAME), "nan");
    assert_null(er_density_tree_text(tree, 0, ER_TREE_EVENT));
    explain(FORMAT_DOUBLES, function, 370723);
    expect_summary("no node failed");
    explain(FORMAT_DOUBLES, ISLANDS, 524288);
    expect_summary("The value is 0.5625: the first failure is square overflow");
}

TEST(the_example_saturates_and_then_spoils_a_cell)
{
    CHECK_OK(try_explaining("docs/examples/strata", Z(-25000000), &game));
    expect_summary("wrap saturation in the second stack of noise strata:layers "
                   "(data/strata/worldgen/density_function/layers.json, $), and then interpolated");
    assert_string_equal(er_density_tree_text(tree, 3, ER_TREE_NODE), "strata:ledges: mul");
    assert_string_equal(er_density_tree_text(tree, 3, ER_TREE_EVENT), "became infinite");
    assert_true(fabs(strtod(er_density_tree_text(tree, 0, ER_TREE_EXACT), NULL)) < 3);
}

TEST(a_harmless_overflow_is_not_blamed_for_a_nan)
{
    const char *tamed = unary_json("squeeze", noise_json(1e25, 0));
    explain(FORMAT_SURFACES, binary_json("add", tamed, binary_json("mul", "0", unary_json("invert", "0"))),
            100);
    expect_summary("the first failure is in invert");
    expect_summary("which became infinite, and then mul");
    explain(FORMAT_SURFACES, unary_json("invert", "0"), 0);
    expect_rows(ER_TREE_EVENT, "0|invert|inf|undefined|became infinite\n1|constant|0|0.000");
}

TEST(only_what_the_game_evaluates_is_shown)
{
    explain(FORMAT_DOUBLES, binary_json("min", "-1", ISLANDS), 400000);
    expect_rows(ER_TREE_EVENT, "0|min|-1|-1.000\n1|constant|-1|-1.000");
    explain(FORMAT_DOUBLES,
            "{`type`: `spline`, `spline`: {`coordinate`: 2, `points`: [{`location`: 0, `value`: 1, "
            "`derivative`: 1}]}}",
            0);
    expect_rows(ER_TREE_EVENT, "0|spline|3|3.000\n1|constant|2|2.000\n1|spline|1|1.000");
}

TEST(integers_overflow_too)
{
    explain(FORMAT_FLOATS, unary_json("round", unary_json("square", "1e6")), 0);
    expect_summary("integer saturation of round");
    explain(FORMAT_FLOATS,
            "{`type`: `distance_to_point`, `point`: [-2147483640, 0, 0], `metric`: `manhattan`}", 9);
    expect_summary("integer overflow of distance_to_point");
}

TEST(a_long_search_keeps_its_gravest_step)
{
    explain(FORMAT_SURFACES,
            "{`type`: `find_top_surface`, `upper_bound`: 100, `lower_bound`: 0, `cell_height`: 1, `density`:"
            "{`type`: `mul`, `argument1`: -1, `argument2`: {`type`: `abs`, `argument`: {`type`: `invert`, "
            "`argument`:"
            "{`type`: `y_clamped_gradient`, `from_y`: 0, `to_y`: 64, `from_value`: -1, `to_value`: 1}}}}}",
            0);
    expect_rows(
        ER_TREE_NODE,
        "0|find_top_surface\n1|constant\n1|mul at 0 32 0\n2|constant\n2|abs\n3|invert\n4|y_clamped_gradient");
}

TEST(far_blocks_need_the_scaler)
{
    mpz_t x;
    mpz_init_set_str(x, "100000000000000000001", 10);
    const char *pack = function_pack(FORMAT_DOUBLES, unary_json("flat_cache", noise_json(1, 1)));
    CHECK_FAILS(try_explaining(pack, x, &game), ER_INVALID, "32 bits");
    CHECK_OK(try_explaining(pack, x, &far_lands));
    expect_rows(ER_TREE_NODE, "0|flat_cache\n1|noise test:n at 100000000000000000000 0 0");
    expect_summary("lattice index overflow");
    assert_string_equal(er_density_tree_text(tree, 0, ER_TREE_EXACT),
                        er_density_tree_text(tree, 1, ER_TREE_EXACT));
    mpz_clear(x);
}

TEST(deep_shared_functions_are_folded)
{
    CHECK_OK(try_explaining(shared_chain_pack("add", 1200, noise_json(1e25, 0)), Z(100), &game));
    assert_in_range(er_density_tree_rows(tree), 90, 110);
    expect_summary("density_function/1200.json, $), and then add");
    size_t folds = 0;
    for (size_t row = 0; row < er_density_tree_rows(tree); row++)
        folds += !er_density_tree_text(tree, row, ER_TREE_GAME);
    assert_int_equal(folds, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_void_ring_is_traced_through_a_corner),
        cmocka_unit_test(the_example_saturates_and_then_spoils_a_cell),
        cmocka_unit_test(a_harmless_overflow_is_not_blamed_for_a_nan),
        cmocka_unit_test(only_what_the_game_evaluates_is_shown),
        cmocka_unit_test(integers_overflow_too),
        cmocka_unit_test(a_long_search_keeps_its_gravest_step),
        cmocka_unit_test(far_blocks_need_the_scaler),
        cmocka_unit_test(deep_shared_functions_are_folded),
    };
    return cmocka_run_group_tests(tests, NULL, free_tree);
}
