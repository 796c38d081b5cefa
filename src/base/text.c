#include "base/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <gmp.h>

static bool make_room(er_text *text, size_t count)
{
    if (er_reserve(&text->data, &text->capacity, text->length + count + 1, 1) != ER_OK)
        text->failed = true;
    return !text->failed;
}

void er_text_append(er_text *text, const char *bytes, size_t count)
{
    if (!make_room(text, count))
        return;
    memcpy(text->data + text->length, bytes, count);
    text->length += count;
    text->data[text->length] = '\0';
}

static void append_formatted(er_text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int count = gmp_vsnprintf(NULL, 0, format, arguments);
    if (count < 0)
        text->failed = true;
    else if (make_room(text, (size_t)count))
        text->length += (size_t)gmp_vsnprintf(text->data + text->length, (size_t)count + 1, format, again);
    va_end(again);
}

void er_text_printf(er_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_formatted(text, format, arguments);
    va_end(arguments);
}

er_status er_text_finish(char **string, er_text *text)
{
    er_text_append(text, "", 0);
    er_text finished = *text;
    *text = (er_text){0};
    if (finished.failed) {
        free(finished.data);
        return ER_OUT_OF_MEMORY();
    }
    *string = finished.data;
    return ER_OK;
}

er_status er_sprintf(char **string, const char *format, ...)
{
    er_text text = {0};
    va_list arguments;
    va_start(arguments, format);
    append_formatted(&text, format, arguments);
    va_end(arguments);
    return er_text_finish(string, &text);
}
