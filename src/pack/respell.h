/* From the JSON that the game reads to JSON that json-c reads the same way. */
#ifndef ER_PACK_RESPELL_H
#define ER_PACK_RESPELL_H

#include "base/text.h"

typedef struct {
    size_t values;        /* roughly how many the text holds */
    const char *liberty;  /* the first thing that only a lenient parser takes, such as "a comment"; or NULL */
    size_t liberty_start; /* its offset in the text */
} er_respelling;

/* Appends `text`, which has a NUL after its `length` bytes, line for line: without its byte order mark and
 * comments, with double quotes round bare words and in place of single ones, and with ".0" after the integers
 * that json-c would change (-0, and those beyond 64 bits). Anything malformed stays malformed. */
er_respelling er_respell(er_text *strict, const char *text, size_t length);

#endif
