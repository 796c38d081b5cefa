#include "input/layout.h"

#include <endrings/number.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_TITLE_LINES = 100 };

static const char delimiters[] = {'\t', ';', ',', ' '};
static const char digits[] = "0123456789";

void er_layout_clear(er_layout *layout)
{
    while (layout->count > 0)
        free(layout->names[--layout->count]);
}

bool er_record_is_blank(const er_record *record)
{
    return strspn(record->raw.data, " \t,;\"") == record->raw.length;
}

bool er_looks_grouped(const char *text, char separator)
{
    text += strspn(text, " +-");
    size_t lead = strspn(text, digits);
    return lead >= 1 && lead <= 3 && text[0] != '0' && text[lead] == separator &&
           strspn(text + lead + 1, digits) == 3;
}

er_status er_refuse_grouping(const er_record *record, const char *advice)
{
    for (const char *cell = record->raw.data; cell; cell = strchr(cell, ',')) {
        cell += *cell == ',';
        if (er_looks_grouped(cell, ','))
            return ER_FAIL(ER_INVALID, "'%.*s' is ambiguous: one number or two? %s",
                           (int)strcspn(cell, ",") + 4, cell, advice);
    }
    return ER_OK;
}

/* The axis that a header cell names, or -1. NumPy puts "# " before its header. */
static int32_t axis_named(const char *cell)
{
    cell += strspn(cell, "# ");
    int32_t axis = (cell[0] | 0x20) - 'x';
    return axis >= ER_X && axis <= ER_Z && cell[1] == '\0' ? axis : -1;
}

static bool is_header(const er_record *record)
{
    bool x = false, z = false;
    for (size_t i = 0; i < record->count; i++) {
        x |= axis_named(record->cells[i]) == ER_X;
        z |= axis_named(record->cells[i]) == ER_Z;
    }
    return x && z;
}

/* Two or three numbers, or what would be numbers but for a comma, which the reader then judges. */
static bool is_bare_point(const er_record *record)
{
    bool numbers = record->count == 2 || record->count == 3;
    mpq_t value;
    mpq_init(value);
    for (size_t i = 0; i < record->count && numbers; i++) {
        const char *cell = record->cells[i];
        numbers = er_number_parse(value, cell) == ER_OK ||
                  (strchr(cell, ',') && !cell[strspn(cell, "+-.,0123456789")]);
    }
    mpq_clear(value);
    return numbers;
}

/* Leaves the record split by the first delimiter under which it passes the test; 0 if there is none. */
static char find_delimiter(er_record *record, bool (*test)(const er_record *))
{
    for (size_t i = 0; i < ER_COUNT(delimiters); i++)
        if (er_record_split(record, delimiters[i]) == ER_OK && test(record))
            return delimiters[i];
    return 0;
}

static er_status set_columns(er_layout *layout, char delimiter, const char *const *names, size_t count)
{
    static const char *const axes[] = {"x", "y", "z"};
    er_layout_clear(layout);
    layout->delimiter = delimiter;
    for (er_axis axis = ER_X; axis <= ER_Z; axis++)
        layout->column_of[axis] = ER_NO_COLUMN;
    for (size_t i = 0; i < count; i++) {
        int32_t axis = axis_named(names[i]);
        if (axis >= 0 && layout->column_of[axis] != ER_NO_COLUMN)
            return ER_FAIL(ER_INVALID, "two columns are named %s", axes[axis]);
        if (axis >= 0)
            layout->column_of[axis] = i;
        if (!(layout->names[layout->count++] = strdup(axis >= 0 ? axes[axis] : names[i])))
            return ER_OUT_OF_MEMORY();
    }
    return ER_OK;
}

static er_status take_header(er_layout *layout, const er_record *record, char delimiter)
{
    size_t first = delimiter == ' ' && strcmp(record->cells[0], "#") == 0, end = record->count;
    while (record->cells[end - 1][0] == '\0')
        end--;
    return set_columns(layout, delimiter, (const char *const *)record->cells + first, end - first);
}

static er_status assume_header(er_layout *layout, const er_record *record, char delimiter, bool needs_y)
{
    static const char *const flat[] = {"x", "z"}, *const solid[] = {"x", "y", "z"};
    layout->assumed = true;
    if (delimiter == ',' && record->count == 3 && !needs_y)
        ER_TRY(er_refuse_grouping(record, "Add the header x,y,z, or remove the thousands separators"));
    return record->count == 3 ? set_columns(layout, delimiter, solid, 3)
                              : set_columns(layout, delimiter, flat, 2);
}

/* Whether a line may be passed over above bare numbers: not if it could be data or an unknown header. */
static bool is_plain_title(er_record *record)
{
    const char *text = record->raw.data + strspn(record->raw.data, " \"");
    if (text[0] == '#' || strncmp(text, "sep=", 4) == 0)
        return true;
    size_t first_cell = strcspn(text, "\t;,");
    bool one_cell = text[first_cell + strspn(text + first_cell, "\t;, ")] == '\0';
    bool short_words = er_record_split(record, ' ') == ER_OK && record->count >= 2 && record->count <= 3 &&
                       strpbrk(text, "xXzZ");
    return one_cell && !short_words && !strchr("+-.0123456789", text[0]);
}

er_status er_layout_find(er_layout *layout, bool *has_row, er_record *record, bool needs_y)
{
    size_t doubtful_line = 0, titles = 0;
    for (char delimiter; titles <= MAX_TITLE_LINES;) {
        ER_TRY(er_record_read(has_row, record));
        if (!*has_row)
            break;
        if (er_record_is_blank(record))
            continue;
        titles++;
        /* A title may mention x and z, so the last header before the data wins. */
        if ((delimiter = find_delimiter(record, is_header)))
            ER_TRY(take_header(layout, record, delimiter));
        else if (layout->count > 0)
            return ER_OK;
        else if (!doubtful_line && (delimiter = find_delimiter(record, is_bare_point)))
            return assume_header(layout, record, delimiter, needs_y);
        else if (!doubtful_line && !is_plain_title(record))
            doubtful_line = record->line;
    }
    if (layout->count > 0 && !*has_row)
        return ER_OK;
    record->line = doubtful_line ? doubtful_line : 1;
    return ER_FAIL(ER_INVALID,
                   "%sexpected a header with the columns x and z, or just the numbers x z or x y z",
                   titles ? "" : "the table is empty; ");
}
