/* Running the command as its users do. */
#ifndef TESTS_SUPPORT_SHELL_H
#define TESTS_SUPPORT_SHELL_H

#include "support/test.h"

/* The texts are valid until the next run. */
typedef struct {
    int status;
    const char *out, *err;
} shell_result;

/* One scratch folder for the whole program. */
const char *shell_folder(void);

/* Runs a line with sh in that folder, with `endrings` on the path and $REPOSITORY set. */
shell_result shell(const char *format, ...) ER_PRINTF(1, 2);

/* It succeeds and prints exactly this, or something that contains this. */
void expect_output(const char *line, const char *expected);
void expect_within(const char *line, const char *words);

/* It exits so, with one line on standard error that contains `words`. */
void expect_refusal(const char *line, int status, const char *words);

/* Skips the test if the program is missing, or fails it when ENDRINGS_REQUIRE_REFERENCE is set. */
void need_program(const char *name);

#endif
