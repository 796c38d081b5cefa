/* Point tables as people save them. */
#include "support/test.h"

#include <endrings/reader.h>

#include "base/text.h"

static char warning[200];

/* The points as "x z;" each. */
static er_status read_table(char **listed, const char *table)
{
    char *copy = strdup(table);
    FILE *file = fmemopen(copy, strlen(copy), "r");
    CHECK(file, "fmemopen failed");
    er_reader *reader = NULL;
    er_points *points;
    CHECK_OK(er_points_new(&points));
    er_status status = er_reader_new(&reader, file, "points.csv", false);
    for (bool found = true; found && status == ER_OK;)
        status = er_reader_next(&found, points, reader);
    er_text text = {0};
    for (size_t i = 0; i < er_points_count(points); i++)
        er_text_printf(&text, "%Qd %Qd;", er_points_get(points, i, ER_X), er_points_get(points, i, ER_Z));
    CHECK_OK(er_text_finish(listed, &text));
    snprintf(warning, sizeof warning, "%s",
             reader && er_reader_warning(reader) ? er_reader_warning(reader) : "");
    er_points_free(points);
    er_reader_free(reader);
    fclose(file);
    free(copy);
    return status;
}

TEST(every_spelling_reads_alike)
{
    static const char *const tables[] = {
        "x,z\n370720,-3\n1.5,2000\n",
        "x\tz\n370720\t-3\n1.5\t2000",
        "x;z\n370720;-3\n1,5;2000\n",
        "  x   z\n370720  -3\n 1.5 2000 \n",
        "Z,note,X\n-3,,370720\n2000,\"a, \"\"b\"\"\nc\",1.5\n",
        "370720,-3\n1.5,2000\n",
        "370720 64 -3\n1.5 64 2000\n",
        "\"x\",\"z\"\n\"370720\",\"-3\"\n\"1.5\",\"2000\"\n",
        "\xef\xbb\xbfx,z\r\n370720,-3\r\n1.5,2000\r\n",
        "x,z\r370720,-3\r1.5,2000\r",
        "\n\nx,z,,\n,,,\n370720,-3,,\n\n1.5,2000,,\n\n",
        "Places near x and z limits,\n\nx,z\n370720,-3\n1.5,2000\n",
        "My places\n370720 -3\n1.5 2000\n",
        "sep=;\nx;z\n370720;-3\n1.5;2000\n",
        "# x z\n3.7072e5 \u22123\n# a remark\n+1.50 2_000\n",
        "name,x,z\n#1,370720,-3\n#2,1.5,2000\n",
    };
    for (size_t i = 0; i < ER_COUNT(tables); i++) {
        char *listed;
        CHECK(read_table(&listed, tables[i]) == ER_OK, "table %zu: %s", i, er_error());
        CHECK(strcmp(listed, "370720 -3;3/2 2000;") == 0 && !warning[0], "table %zu: %s %s", i, listed,
              warning);
        free(listed);
    }
}

TEST(doubtful_tables_are_refused_by_line)
{
    static const char *const cases[][2] = {
        {"x,z\n370,720,0\n", "line 2: '370,720' is ambiguous"},
        {"370,720,0\n", "line 1: '370,720' is ambiguous"},
        {"x,z\n\"370,720\",0\n", "line 2: x: '370,720' is ambiguous"},
        {"x\tz\n1\t2\n370,720\t0\n", "line 3: x: '370,720' is ambiguous"},
        {"x;z\n370.720;0\n", "line 2: x: '370.720' is ambiguous"},
        {"x,z\n1,000\n", "line 2: '1,000' is ambiguous"},
        {"x,z\n1,\n", "line 2: z: the cell is empty"},
        {"x,z\n#REF!,2\n", "line 2: x: '#REF!'"},
        {"x,z\n1,2,3\n", "line 2: the row has 3 cells"},
        {"x,z,n\n1,2,\"open\n", "quote is not closed"},
        {"x,z,X\n", "two columns are named x"},
        {"east,south\n1,2\n", "line 1: expected a header"},
        {"x,z,n\n1,2,Zo\xeb\n", "not UTF-8"},
        {"\n", "the table is empty"},
    };
    for (size_t i = 0; i < ER_COUNT(cases); i++) {
        char *listed;
        CHECK(read_table(&listed, cases[i][0]) == ER_INVALID && strstr(er_error(), cases[i][1]),
              "case %zu: %s", i, er_error());
        free(listed);
    }
}

/* The game's debug screen shows three decimals, so these cannot be refused. */
TEST(three_decimals_draw_a_warning)
{
    char *listed;
    CHECK_OK(read_table(&listed, "x\tz\n1\t2\n370.500\t0\n"));
    CHECK(strcmp(listed, "1 2;741/2 0;") == 0 && strstr(warning, "line 3: '370.500'"), "%s %s", listed,
          warning);
    free(listed);
}

TEST(a_lone_grouped_number_draws_a_warning)
{
    char *listed;
    CHECK_OK(read_table(&listed, "370,720\n"));
    CHECK(strcmp(listed, "370 720;") == 0 && strstr(warning, "'370,720'"), "%s %s", listed, warning);
    free(listed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_reads_alike),
        cmocka_unit_test(doubtful_tables_are_refused_by_line),
        cmocka_unit_test(three_decimals_draw_a_warning),
        cmocka_unit_test(a_lone_grouped_number_draws_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
