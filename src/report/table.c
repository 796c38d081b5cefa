#include <endrings/table.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "report/cell.h"

/* An aligned table takes its widths from this many rows at a time. */
enum { ROWS_PER_ALIGNMENT = 1000 };

typedef struct {
    er_cell name; /* is_number: the column holds only numbers */
    size_t width;
} column;

struct er_table {
    FILE *file;
    const char *name;
    er_format format;
    column *columns;
    size_t column_count, column_capacity;
    er_cell *held;
    size_t held_count, held_capacity;
    bool started;
    er_status status;
};

er_status er_format_parse(er_format *format, const char *name)
{
    static const char *const names[] = {"table", "tsv", "csv", "json"};
    size_t index;
    ER_TRY(er_choose(&index, name, "format", names, ER_COUNT(names)));
    *format = (er_format)index;
    return ER_OK;
}

er_status er_table_new(er_table **table, FILE *file, const char *name, er_format format)
{
    if (!(*table = malloc(sizeof **table)))
        return ER_OUT_OF_MEMORY();
    **table = (er_table){.file = file, .name = name, .format = format};
    return ER_OK;
}

static void release_held(er_table *table)
{
    while (table->held_count > 0)
        free(table->held[--table->held_count].text);
}

void er_table_free(er_table *table)
{
    if (!table)
        return;
    release_held(table);
    for (size_t i = 0; i < table->column_count; i++)
        free(table->columns[i].name.text);
    free(table->columns);
    free(table->held);
    free(table);
}

static er_status add_column(er_table *table, const char *name, size_t length)
{
    ER_TRY(er_reserve(&table->columns, &table->column_capacity, table->column_count + 1,
                      sizeof *table->columns));
    er_cell cell = {strndup(name, length), true};
    if (!cell.text)
        return ER_OUT_OF_MEMORY();
    table->columns[table->column_count++] = (column){cell, er_cell_width(cell)};
    for (size_t i = 0; i + 1 < table->column_count && table->format == ER_FORMAT_JSON; i++)
        if (strcmp(table->columns[i].name.text, cell.text) == 0)
            return ER_FAIL(ER_INVALID, "JSON cannot hold two columns named '%s'", cell.text);
    return ER_OK;
}

void er_table_column(er_table *table, const char *name)
{
    if (table->status == ER_OK)
        table->status = add_column(table, name, strlen(name));
}

void er_table_columns(er_table *table, const char *names)
{
    for (size_t length; *names && table->status == ER_OK; names += length + (names[length] == ' ')) {
        length = strcspn(names, " ");
        table->status = add_column(table, names, length);
    }
}

/* With no cells, the header. */
static void write_aligned_row(const er_table *table, const er_cell *cells)
{
    size_t owed = 0; /* spaces, written only if something follows them */
    for (size_t i = 0; i < table->column_count; i++) {
        const column *heading = &table->columns[i];
        er_cell cell = cells ? cells[i] : heading->name;
        size_t spare = heading->width - er_cell_width(cell);
        owed += heading->name.is_number ? spare : 0;
        for (; owed > 0 && cell.text; owed--)
            putc_unlocked(' ', table->file);
        er_write_visible(table->file, cell);
        owed += 2 + (heading->name.is_number ? 0 : spare);
    }
    putc_unlocked('\n', table->file);
}

static void write_delimited_row(const er_table *table, const er_cell *cells)
{
    char delimiter = table->format == ER_FORMAT_CSV ? ',' : '\t';
    for (size_t i = 0; i < table->column_count; i++) {
        er_write_delimited(table->file, cells ? cells[i] : table->columns[i].name, delimiter);
        putc_unlocked(i + 1 < table->column_count ? delimiter : '\n', table->file);
    }
}

static er_status write_json_row(const er_table *table, const er_cell *cells)
{
    fputs(table->started ? ",\n{" : "[\n{", table->file);
    for (size_t i = 0; i < table->column_count; i++) {
        ER_TRY(er_write_json(table->file, (er_cell){table->columns[i].name.text, false}));
        fputs(": ", table->file);
        ER_TRY(er_write_json(table->file, cells[i]));
        fputs(i + 1 < table->column_count ? ", " : "}", table->file);
    }
    return ER_OK;
}

static er_status check_file(const er_table *table)
{
    return ferror(table->file) ? ER_FAIL(ER_SYSTEM, "cannot write %s: %s", table->name, strerror(errno))
                               : ER_OK;
}

static er_status write_held(er_table *table)
{
    bool json = table->format == ER_FORMAT_JSON;
    void (*write_row)(const er_table *, const er_cell *) =
        table->format == ER_FORMAT_TABLE ? write_aligned_row : write_delimited_row;
    if (!table->started && !json)
        write_row(table, NULL);
    for (size_t first = 0; first + table->column_count <= table->held_count; first += table->column_count) {
        if (json)
            ER_TRY(write_json_row(table, table->held + first));
        else
            write_row(table, table->held + first);
        table->started = true;
    }
    release_held(table);
    return check_file(table);
}

static er_status add_cell(er_table *table, const char *text, bool is_number)
{
    if (table->column_count == 0)
        return ER_FAIL(ER_INVALID, "the table has no columns");
    ER_TRY(er_reserve(&table->held, &table->held_capacity, table->held_count + 1, sizeof *table->held));
    er_cell cell = {text ? strdup(text) : NULL, is_number};
    if (text && !cell.text)
        return ER_OUT_OF_MEMORY();
    column *heading = &table->columns[table->held_count % table->column_count];
    table->held[table->held_count++] = cell;

    size_t rows = 1;
    if (table->format == ER_FORMAT_TABLE) {
        heading->width = ER_MAX(heading->width, er_cell_width(cell));
        heading->name.is_number &= is_number || !text;
        rows = ROWS_PER_ALIGNMENT;
    }
    return table->held_count == rows * table->column_count ? write_held(table) : ER_OK;
}

void er_table_text(er_table *table, const char *text)
{
    if (table->status == ER_OK)
        table->status = add_cell(table, text, false);
}

void er_table_number(er_table *table, const char *number)
{
    if (table->status == ER_OK)
        table->status = add_cell(table, number, true);
}

void er_table_integer(er_table *table, const mpz_t value)
{
    char *text = NULL;
    if (table->status == ER_OK && value)
        table->status = er_sprintf(&text, "%Zd", value);
    er_table_number(table, text);
    free(text);
}

void er_table_long(er_table *table, int64_t value)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, value);
    er_table_number(table, text);
}

void er_table_double(er_table *table, double value)
{
    er_table_number(table, er_format_double(value).text);
}

er_status er_table_status(const er_table *table)
{
    return table->status;
}

er_status er_table_finish(er_table *table)
{
    ER_TRY(table->status);
    if (table->column_count > 0)
        ER_TRY(write_held(table));
    if (table->format == ER_FORMAT_JSON)
        fputs(table->started ? "\n]\n" : "[]\n", table->file);
    fflush(table->file);
    return check_file(table);
}
