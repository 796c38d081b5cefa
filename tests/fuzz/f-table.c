/* A table of points, read with y and without. Lines advance, and each coordinate's cell, which is what
 * `sample` echoes, spells the point that it samples. */
#include <endrings/number.h>
#include <endrings/reader.h>

#include "fuzz/fuzz.h"

static void check_row(const er_reader *reader, const er_points *points, bool needs_y)
{
    size_t coordinates = 0;
    mpq_t value;
    mpq_init(value);
    for (size_t column = 0; column < er_reader_columns(reader); column++) {
        const char *name = er_reader_column_name(reader, column), *cell = er_reader_cell(reader, column);
        REQUIRE(name && cell);
        if (!er_reader_is_coordinate(reader, column))
            continue;
        REQUIRE(strlen(name) == 1 && strchr("xyz", name[0]));
        REQUIRE(er_number_parse(value, cell) == ER_OK);
        REQUIRE(mpq_equal(value, er_points_get(points, 0, (er_axis)(name[0] - 'x'))));
        coordinates++;
    }
    REQUIRE(coordinates == (needs_y ? 3 : 2));
    mpq_clear(value);
}

static void read_rows(er_reader *reader, bool needs_y)
{
    er_points *points;
    REQUIRE(er_points_new(&points) == ER_OK);
    bool found;
    for (size_t line = 0; accepted(er_reader_next(&found, points, reader)) && found;) {
        REQUIRE(er_reader_line(reader) > line && er_points_count(points) == 1);
        line = er_reader_line(reader);
        check_row(reader, points, needs_y);
        er_points_clear(points);
    }
    er_points_free(points);
}

static void read_table(const uint8_t *data, size_t size, bool needs_y)
{
    FILE *file = fmemopen((void *)data, size, "r");
    REQUIRE(file);
    er_reader *reader;
    if (accepted(er_reader_new(&reader, file, "table", needs_y))) {
        read_rows(reader, needs_y);
        er_reader_free(reader);
    }
    fclose(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_table(data, size, false);
    read_table(data, size, true);
    return 0;
}
