/* The reference against values from the game's own logic. */
#include "support/vectors.h"

#include <endrings/end.h>

static er_end *end_of(const vector_row *row)
{
    er_version version = row_has(row, "era") ? version_named(row_text(row, "era")) : ER_MC(1, 21, 10);
    bool fix_rings = row_has(row, "fix_rings") && row_int(row, "fix_rings");
    er_end *end;
    CHECK_OK(er_end_new(&end, row_long(row, "seed"), version, fix_rings));
    return end;
}

static int64_t folded_cell(const vector_row *row, const char *block_column)
{
    mpz_t cell;
    mpz_init_set_str(cell, row_text(row, block_column), 10);
    mpz_tdiv_q_2exp(cell, cell, 3);
    int64_t folded = er_end_scaler_fold(cell);
    mpz_clear(cell);
    return folded;
}

static void check_simplex(const vector_row *row, void *context)
{
    (void)context;
    er_end *end = end_of(row);
    expect_double(row, "value", er_end_simplex(end, row_int(row, "x"), row_int(row, "z")));
    er_end_free(end);
}

static void check_height(const vector_row *row, void *context)
{
    (void)context;
    er_end *end = end_of(row);
    int32_t x = row_int(row, "cell_x"), z = row_int(row, "cell_z");
    expect_double(row, "height", er_end_height(end, x, z));
    assert_int_equal(er_end_nan(end, x, z), isnan(row_double(row, "height")) != 0);
    er_end_free(end);
}

static void check_density(const vector_row *row, void *context)
{
    (void)context;
    er_end *end = end_of(row);
    expect_double(row, "density", er_end_density(end, row_int(row, "block_x"), row_int(row, "block_z")));
    er_end_free(end);
}

static void check_outer_density(const vector_row *row, void *context)
{
    (void)context;
    er_end *end = end_of(row);
    float height = er_end_outer_height(end, row_int(row, "block_x") / 8, row_int(row, "block_z") / 8);
    expect_double(row, "density", (height - 8) / 128);
    er_end_free(end);
}

static void check_biome(const vector_row *row, void *context)
{
    (void)context;
    er_end *end = end_of(row);
    int32_t x = (int32_t)floor(row_int(row, "block_x") / 16.0),
            z = (int32_t)floor(row_int(row, "block_z") / 16.0);
    expect_text(row, "biome", er_end_biome_name(er_end_biome_at(end, x, z)));
    er_end_free(end);
}

static void check_scaler(const vector_row *row, void *context)
{
    (void)context;
    er_end *end = end_of(row);
    int64_t x = folded_cell(row, "block_x"), z = folded_cell(row, "block_z");
    expect_double(row, "height", er_end_scaler_height(end, x, z));
    er_end_free(end);
}

VECTOR_TESTS(simplex, "end/simplex2d.tsv", check_simplex)
VECTOR_TESTS(height, "end/height.tsv", check_height)
VECTOR_TESTS(density, "end/end_islands.tsv", check_density)
VECTOR_TESTS(outer_density, "end/end_outer_islands.tsv", check_outer_density)
VECTOR_TESTS(biome, "end/biome.tsv", check_biome)
VECTOR_TESTS(scaler, "end/scaler.tsv", check_scaler)

int main(void)
{
    const struct CMUnitTest tests[] = {VECTOR_CASES(simplex), VECTOR_CASES(height),
                                       VECTOR_CASES(density), VECTOR_CASES(outer_density),
                                       VECTOR_CASES(biome),   VECTOR_CASES(scaler)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
