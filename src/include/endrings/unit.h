/* What coordinates count, and how wide the game's integers are. */
#ifndef ENDRINGS_UNIT_H
#define ENDRINGS_UNIT_H

#include <endrings/status.h>

#include <stdint.h>

#include <gmp.h>

#define ER_MIN_BITS 2
#define ER_MAX_BITS 128
#define ER_WORLD_BORDER 29999984 /* blocks from the origin */

ER_BEGIN_DECLS

/* Each value is the unit's length in blocks. */
typedef enum { ER_BLOCK = 1, ER_CELL = 8, ER_CHUNK = 16 } er_unit;

/* "block", "cell" or "chunk"; ER_INVALID for any other name. */
const char *er_unit_name(er_unit unit);
er_status er_unit_parse(er_unit *unit, const char *name);

/* Multiplies up to blocks and divides as the game does: to a cell toward zero, to a chunk downward.
 * The result may share storage with the coordinate. */
void er_unit_convert(mpz_t result, const mpz_t coordinate, er_unit from, er_unit to);

/* The same for a position, which is first rounded down to its block. */
void er_unit_locate(mpz_t result, const mpq_t position, er_unit from, er_unit to);

/* ER_INVALID unless ER_MIN_BITS <= bits <= ER_MAX_BITS. */
er_status er_bits_check(int32_t bits);

/* `value` as a two's complement integer of that many bits holds it. The two may share storage. */
void er_bits_wrap(mpz_t wrapped, const mpz_t value, int32_t bits);

ER_END_DECLS

#endif
