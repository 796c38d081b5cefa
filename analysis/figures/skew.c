/* A patch of the simplex noise's triangular grid, before and after the skew. */
#include "figures/dataset.h"

#include <math.h>

enum { CELLS = 4 };

static void put_rounded(er_table *table, double value)
{
    er_table_double(table, round(value * 1e9) / 1e9 + 0.0);
}

/* Unskews a lattice point, then skews it back. */
static void put_corner(er_table *table, int32_t i, int32_t j)
{
    double unskew = (i + j) * (3 - sqrt(3)) / 6, x = i - unskew, z = j - unskew;
    double skew = (x + z) * (sqrt(3) - 1) / 2;
    put_rounded(table, x);
    put_rounded(table, z);
    put_rounded(table, x + skew);
    put_rounded(table, z + skew);
}

static er_status write_skew(er_table *table)
{
    int64_t triangle = 0;
    for (int32_t j = 0; j < CELLS; j++)
        for (int32_t i = 0; i < CELLS; i++)
            for (int32_t upper = 0; upper < 2; upper++, triangle++) {
                const int32_t corners[][2] = {{i, j}, {i + !upper, j + upper}, {i + 1, j + 1}};
                for (size_t k = 0; k < 3; k++) {
                    er_table_long(table, triangle);
                    put_corner(table, corners[k][0], corners[k][1]);
                }
            }
    return ER_OK;
}

const dataset skew_dataset = {
    .name = "skew",
    .description = "The corners of 32 triangles of the simplex grid, three rows each.",
    .model = "doubles, to nine decimals",
    .columns =
        (const dataset_column[]){{"triangle", "integer", NULL, "even and odd ones share a lattice cell"},
                                 {"x", "number", "chunk", "before the skew"},
                                 {"z", "number", "chunk", "before the skew"},
                                 {"skewed_x", "number", "lattice cell", "x + (x + z)(sqrt 3 - 1)/2"},
                                 {"skewed_z", "number", "lattice cell", "z + (x + z)(sqrt 3 - 1)/2"},
                                 {0}},
    .write_rows = write_skew,
};
