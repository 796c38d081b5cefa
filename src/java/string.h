/* Java's view of text. */
#ifndef ER_JAVA_STRING_H
#define ER_JAVA_STRING_H

#include "base/base.h"

/* String.hashCode of `count` UTF-16 code units. */
int32_t er_java_hash_units(const uint16_t *units, size_t count);

/* The same of ASCII text, as every id is. */
int32_t er_java_hash(const char *ascii);

#endif
