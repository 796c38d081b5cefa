#include <endrings/game.h>

#include <stdlib.h>
#include <string.h>

#include <unictype.h>
#include <unistr.h>

#include "java/arithmetic.h"
#include "java/string.h"

/* Long.parseLong, which takes the decimal digits of every script, one code unit at a time. */
static bool parse_long(int64_t *value, const uint16_t *units, size_t count)
{
    bool negative = units[0] == '-';
    size_t first = negative || units[0] == '+';
    uint64_t limit = (uint64_t)INT64_MAX + negative, magnitude = 0;
    for (size_t i = first; i < count; i++) {
        int digit = uc_decimal_value(units[i]);
        if (digit < 0 || magnitude > (limit - (uint64_t)digit) / 10)
            return false;
        magnitude = 10 * magnitude + (uint64_t)digit;
    }
    *value = java_long(negative ? -magnitude : magnitude);
    return count > first;
}

er_status er_seed_parse(int64_t *seed, const char *text)
{
    const uint8_t *start = (const uint8_t *)text, *end = start + strlen(text);
    while (start < end && *start <= ' ')
        start++;
    while (start < end && end[-1] <= ' ')
        end--;
    if (start == end)
        return ER_FAIL(ER_INVALID, "the seed is blank; the game would pick one at random");
    if (u8_check(start, (size_t)(end - start)))
        return ER_FAIL(ER_INVALID, "the seed is not valid UTF-8");

    size_t count;
    uint16_t *units = u8_to_u16(start, (size_t)(end - start), NULL, &count);
    if (!units)
        return ER_OUT_OF_MEMORY();
    if (!parse_long(seed, units, count))
        *seed = er_java_hash_units(units, count);
    free(units);
    return ER_OK;
}
