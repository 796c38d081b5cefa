#include <endrings/status.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/base.h"

static _Thread_local char message[ER_ERROR_SIZE];

const char *er_error(void)
{
    return message;
}

void er_error_set(const char *format, ...)
{
    char line[ER_ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    /* Messages quote users' text, which must neither break the line nor drive the terminal. */
    for (char *c = line; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = '?';
    memcpy(message, line, strlen(line) + 1);
}
