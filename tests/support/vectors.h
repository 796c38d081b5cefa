/* Tab-separated files of expected values. */
#ifndef TESTS_SUPPORT_VECTORS_H
#define TESTS_SUPPORT_VECTORS_H

#include "support/test.h"

typedef struct vector_row vector_row;
typedef void (*row_check)(const vector_row *row, void *context);

/* Calls `check` on every row after the header, and fails if there is none. */
void check_rows(const char *path, row_check check, void *context);

/* Defines two tests of a file such as "end/height.tsv": name_fixture on the excerpt in tests/fixtures, and
 * name_reference on the whole file in the reference data. VECTOR_CASES(name) lists both. */
#define VECTOR_TESTS(name, file, check)                                                                      \
    TEST(name##_fixture)                                                                                     \
    {                                                                                                        \
        check_rows("tests/fixtures/" file, check, NULL);                                                     \
    }                                                                                                        \
    TEST(name##_reference)                                                                                   \
    {                                                                                                        \
        check_rows(reference_path("vectors/" file), check, NULL);                                            \
    }
#define VECTOR_CASES(name) cmocka_unit_test(name##_fixture), cmocka_unit_test(name##_reference)

bool row_has(const vector_row *row, const char *column);
const char *row_text(const vector_row *row, const char *column);
int64_t row_long(const vector_row *row, const char *column);
int32_t row_int(const vector_row *row, const char *column);
double row_double(const vector_row *row, const char *column);

/* Fail with the file and line unless the column holds this value. */
void expect_text(const vector_row *row, const char *column, const char *actual);
void expect_long(const vector_row *row, const char *column, int64_t actual);
void expect_double(const vector_row *row, const char *column, double actual);

#endif
