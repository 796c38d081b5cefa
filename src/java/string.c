#include "java/string.h"

#include "java/arithmetic.h"

static int32_t hash_step(int32_t hash, uint16_t unit)
{
    return java_iadd(java_imul(31, hash), unit);
}

int32_t er_java_hash_units(const uint16_t *units, size_t count)
{
    int32_t hash = 0;
    for (size_t i = 0; i < count; i++)
        hash = hash_step(hash, units[i]);
    return hash;
}

int32_t er_java_hash(const char *ascii)
{
    int32_t hash = 0;
    for (; *ascii; ascii++)
        hash = hash_step(hash, (uint8_t)*ascii);
    return hash;
}
