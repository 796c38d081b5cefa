/* Whole points along a line. */
#ifndef ER_FIELD_LINE_H
#define ER_FIELD_LINE_H

#include <stddef.h>

#include <gmp.h>

/* One coordinate of point `index` of `count`, rounded to nearest. `result` is distinct from the ends. */
void er_line_coordinate(mpz_t result, const mpz_t from, const mpz_t to, size_t index, size_t count);

/* How many points take every step along the longer axis, or `most` if that is fewer. */
size_t er_line_count(const mpz_t x0, const mpz_t z0, const mpz_t x1, const mpz_t z1, size_t most);

#endif
