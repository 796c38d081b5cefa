#include "support/vectors.h"

enum { MAX_COLUMNS = 32 };

struct vector_row {
    const char *path;
    size_t line, count;
    char *names[MAX_COLUMNS], *cells[MAX_COLUMNS];
};

static size_t split(char *cells[MAX_COLUMNS], char *line)
{
    size_t count = 0;
    line[strcspn(line, "\n")] = '\0';
    for (char *cell = line; cell; count++) {
        CHECK(count < MAX_COLUMNS, "too many columns");
        cells[count] = cell;
        if ((cell = strchr(cell, '\t')))
            *cell++ = '\0';
    }
    return count;
}

void check_rows(const char *path, row_check check, void *context)
{
    FILE *file = fopen(path, "r");
    char *header = NULL, *line = NULL;
    size_t header_size = 0, line_size = 0;
    CHECK(file && getline(&header, &header_size, file) > 0, "cannot read %s", path);

    vector_row row = {.path = path, .line = 1};
    row.count = split(row.names, header);
    while (getline(&line, &line_size, file) > 0) {
        row.line++;
        CHECK(split(row.cells, line) == row.count, "%s:%zu: wrong number of cells", path, row.line);
        check(&row, context);
    }
    free(header);
    free(line);
    fclose(file);
    CHECK(row.line > 1, "%s has no rows", path);
}

static const char *find(const vector_row *row, const char *column)
{
    for (size_t i = 0; i < row->count; i++)
        if (strcmp(row->names[i], column) == 0)
            return row->cells[i];
    return NULL;
}

bool row_has(const vector_row *row, const char *column)
{
    return find(row, column) != NULL;
}

const char *row_text(const vector_row *row, const char *column)
{
    const char *cell = find(row, column);
    CHECK(cell, "%s has no column %s", row->path, column);
    return cell;
}

int64_t row_long(const vector_row *row, const char *column)
{
    char *end;
    int64_t value = strtoll(row_text(row, column), &end, 10);
    CHECK(*end == '\0', "%s:%zu: %s is no integer", row->path, row->line, column);
    return value;
}

int32_t row_int(const vector_row *row, const char *column)
{
    int64_t value = row_long(row, column);
    CHECK(value >= INT32_MIN && value <= INT32_MAX, "%s:%zu: %s is no int", row->path, row->line, column);
    return (int32_t)value;
}

double row_double(const vector_row *row, const char *column)
{
    char *end;
    double value = strtod(row_text(row, column), &end);
    CHECK(*end == '\0', "%s:%zu: %s is no number", row->path, row->line, column);
    return value;
}

void expect_text(const vector_row *row, const char *column, const char *actual)
{
    CHECK(strcmp(row_text(row, column), actual) == 0, "%s:%zu: %s is %s, expected %s", row->path, row->line,
          column, actual, row_text(row, column));
}

void expect_long(const vector_row *row, const char *column, int64_t actual)
{
    CHECK(row_long(row, column) == actual, "%s:%zu: %s is %" PRId64 ", expected %s", row->path, row->line,
          column, actual, row_text(row, column));
}

void expect_double(const vector_row *row, const char *column, double actual)
{
    CHECK(same_bits(row_double(row, column), actual), "%s:%zu: %s is %a, expected %s", row->path, row->line,
          column, actual, row_text(row, column));
}
