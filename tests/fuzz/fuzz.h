/* What the fuzz targets share. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <endrings/status.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                                   \
    ((condition) ? (void)0                                                                                   \
                 : (fprintf(stderr, "%s:%d: %s is false\n", __FILE__, __LINE__, #condition), abort()))

/* The input up to its first zero byte, in a block of just that size. The caller frees it. */
static inline char *input_text(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    REQUIRE(text);
    er_error_set("%s", "");
    return text;
}

/* Whether a parser took its input. If not, it must have blamed the input, and said why in one line. */
static inline bool accepted(er_status status)
{
    if (status == ER_OK)
        return true;
    REQUIRE(status == ER_INVALID || status == ER_LIMIT);
    REQUIRE(er_error()[0] != '\0' && !strchr(er_error(), '\n'));
    er_error_set("%s", "");
    return false;
}

#endif
