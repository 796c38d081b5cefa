#include <endrings/reader.h>

#include <endrings/number.h>

#include <stdlib.h>
#include <string.h>

#include "input/layout.h"

struct er_reader {
    const char *name;
    er_record record;
    er_layout layout;
    bool row_waiting, at_end;
    mpq_t position[3];
    er_text spelled[3];
    char warning[160];
};

static er_status locate_failure(er_status status, const er_reader *reader)
{
    return status == ER_OK
               ? ER_OK
               : ER_FAIL(status, "%s, line %zu: %s", reader->name, reader->record.line, er_error());
}

er_status er_reader_new(er_reader **reader, FILE *file, const char *name, bool needs_y)
{
    er_reader *made = calloc(1, sizeof *made);
    if (!made)
        return ER_OUT_OF_MEMORY();
    made->name = name;
    made->record.file = file;
    mpq_inits(made->position[ER_X], made->position[ER_Y], made->position[ER_Z], NULL);

    er_status status =
        locate_failure(er_layout_find(&made->layout, &made->row_waiting, &made->record, needs_y), made);
    if (status == ER_OK && needs_y && made->layout.column_of[ER_Y] == ER_NO_COLUMN)
        status = ER_FAIL(ER_INVALID, "%s has no column y, which a field needs", name);
    if (status != ER_OK) {
        er_reader_free(made);
        return status;
    }
    if (!needs_y)
        made->layout.column_of[ER_Y] = ER_NO_COLUMN;
    made->at_end = !made->row_waiting;
    *reader = made;
    return ER_OK;
}

void er_reader_free(er_reader *reader)
{
    if (!reader)
        return;
    for (er_axis axis = ER_X; axis <= ER_Z; axis++) {
        mpq_clear(reader->position[axis]);
        free(reader->spelled[axis].data);
    }
    er_layout_clear(&reader->layout);
    er_record_clear(&reader->record);
    free(reader);
}

size_t er_reader_columns(const er_reader *reader)
{
    return reader->layout.count;
}

const char *er_reader_column_name(const er_reader *reader, size_t column)
{
    return reader->layout.names[column];
}

bool er_reader_is_coordinate(const er_reader *reader, size_t column)
{
    const size_t *column_of = reader->layout.column_of;
    return column == column_of[ER_X] || column == column_of[ER_Y] || column == column_of[ER_Z];
}

const char *er_reader_cell(const er_reader *reader, size_t column)
{
    return column < reader->record.count ? reader->record.cells[column] : "";
}

const char *er_reader_warning(const er_reader *reader)
{
    return reader->warning[0] ? reader->warning : NULL;
}

size_t er_reader_line(const er_reader *reader)
{
    return reader->record.line;
}

/* Editors drop trailing empty cells and spreadsheets add them. Either could hide a thousands separator. */
static er_status check_cell_count(const er_reader *reader)
{
    const er_record *record = &reader->record;
    size_t expected = reader->layout.count, filled = record->count;
    while (filled > expected && record->cells[filled - 1][0] == '\0')
        filled--;
    const char *last_name = reader->layout.names[expected - 1];
    bool ends_in_coordinate = strcmp(last_name, "x") == 0 || strcmp(last_name, "z") == 0;
    if (reader->layout.delimiter == ',' && record->count != expected &&
        !(filled == expected && ends_in_coordinate))
        ER_TRY(er_refuse_grouping(record, "The row and the header differ in length"));
    for (size_t i = 1; i < filled && reader->layout.delimiter == ','; i++)
        if (er_reader_is_coordinate(reader, i - 1) && record->cells[i][0] == '0' &&
            strspn(record->cells[i], "0123456789") == 3)
            ER_TRY(er_refuse_grouping(record, "Remove the thousands separator, or the leading zeros"));
    if (filled > expected)
        return ER_FAIL(ER_INVALID, "the row has %zu cells but the table has %zu columns", filled, expected);
    return ER_OK;
}

static er_status read_coordinate(er_reader *reader, er_axis axis)
{
    size_t column = reader->layout.column_of[axis];
    if (er_reader_cell(reader, column)[0] == '\0')
        return ER_FAIL(ER_INVALID, "the cell is empty");
    char *cell = reader->record.cells[column], *comma = strchr(cell, ',');
    if (reader->layout.delimiter == ';' && er_looks_grouped(cell, '.'))
        return ER_FAIL(ER_INVALID,
                       "'%.40s' is ambiguous where semicolons part the cells: remove the thousands "
                       "separator, or add a fourth decimal",
                       cell);
    if (reader->layout.delimiter != ',' && !reader->warning[0] && er_looks_grouped(cell, '.'))
        snprintf(reader->warning, sizeof reader->warning,
                 "line %zu: '%.40s' is read as a decimal; if its point parts thousands, remove it",
                 reader->record.line, cell);
    if (comma && !er_looks_grouped(cell, ',') && !strchr(cell, '.') && !strchr(comma + 1, ','))
        *comma = '.';
    ER_TRY(er_number_parse(reader->position[axis], cell));

    /* Plain decimals stay as typed; every other spelling of a whole number is written out. */
    const char *magnitude = cell + (cell[0] == '-');
    bool plain = magnitude[0] != '0' && magnitude[strspn(magnitude, "0123456789")] == '\0';
    if (plain || mpz_cmp_ui(mpq_denref(reader->position[axis]), 1) != 0)
        return ER_OK;
    er_text *spelled = &reader->spelled[axis];
    spelled->length = 0;
    er_text_printf(spelled, "%Qd", reader->position[axis]);
    reader->record.cells[column] = spelled->data;
    return spelled->failed ? ER_OUT_OF_MEMORY() : ER_OK;
}

/* A line that starts with # is a comment, unless it has a number in the column x or is a row that starts with
 * a spreadsheet's error, such as #REF!. */
static bool is_comment(er_reader *reader)
{
    const char *first = reader->record.cells[0];
    bool is_error = reader->record.count == reader->layout.count && strlen(first) > 3 &&
                    !strchr(first, ' ') && first[1] >= 'A' && first[1] <= 'Z' && strpbrk(first, "!?/");
    return reader->record.raw.data[0] == '#' && !is_error &&
           er_number_parse(reader->position[ER_X], er_reader_cell(reader, reader->layout.column_of[ER_X])) !=
               ER_OK;
}

static er_status next_record(er_reader *reader)
{
    while (!reader->at_end) {
        if (!reader->row_waiting)
            ER_TRY(er_record_read(&reader->row_waiting, &reader->record));
        reader->at_end = !reader->row_waiting;
        reader->row_waiting = false;
        if (er_record_is_blank(&reader->record))
            continue;
        ER_TRY(er_record_split_whole(&reader->record, reader->layout.delimiter));
        if (!is_comment(reader))
            return check_cell_count(reader);
    }
    return ER_OK;
}

er_status er_reader_next(bool *found, er_points *points, er_reader *reader)
{
    ER_TRY(locate_failure(next_record(reader), reader));
    *found = !reader->at_end;
    if (!*found)
        return ER_OK;
    const char *row = reader->record.raw.data;
    if (reader->layout.assumed && reader->layout.delimiter == ',' && !reader->warning[0] &&
        er_looks_grouped(row, ','))
        snprintf(
            reader->warning, sizeof reader->warning,
            "line %zu: the first comma of '%.40s' is taken to part two numbers; a header such as x,z says so",
            reader->record.line, row);
    for (er_axis axis = ER_X; axis <= ER_Z; axis++) {
        er_status status =
            reader->layout.column_of[axis] == ER_NO_COLUMN ? ER_OK : read_coordinate(reader, axis);
        if (status != ER_OK)
            return locate_failure(ER_FAIL(status, "%c: %s", "xyz"[axis], er_error()), reader);
    }
    return er_points_add(points, reader->position[ER_X], reader->position[ER_Y], reader->position[ER_Z]);
}
