/* Finding a table's delimiter and columns. */
#ifndef ER_INPUT_LAYOUT_H
#define ER_INPUT_LAYOUT_H

#include <endrings/points.h>

#include "input/record.h"

#define ER_NO_COLUMN SIZE_MAX

/* Start from {0}. */
typedef struct {
    char delimiter;
    bool assumed; /* there was no header */
    size_t count;
    char *names[ER_MAX_COLUMNS];
    size_t column_of[3]; /* by er_axis */
} er_layout;

void er_layout_clear(er_layout *layout);

/* Reads up to the first row of data, which is left in `record` if *has_row. */
er_status er_layout_find(er_layout *layout, bool *has_row, er_record *record, bool needs_y);

/* Whether the line holds nothing but delimiters and empty quotes. */
bool er_record_is_blank(const er_record *record);

/* Whether `text` starts with one to three digits, `separator`, and exactly three digits. */
bool er_looks_grouped(const char *text, char separator);

/* ER_INVALID if a line split at commas may hold a number like 370,720. */
er_status er_refuse_grouping(const er_record *record, const char *advice);

#endif
