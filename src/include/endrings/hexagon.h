/* The hexagon of chunks in which the islands' simplex noise does not overflow.
 *
 * With s = (x + z)(sqrt 3 - 1)/2, a = x + s and b = z + s, the ideal hexagon is |a|, |b|, |a + b| <=
 * 2^(bits - 1). The game needs i = floor(a), j = floor(b) and i + j to fit, which differs on the edges.
 * Everywhere `bits` must pass er_bits_check. Texts are as er_real_decimal gives them. */
#ifndef ENDRINGS_HEXAGON_H
#define ENDRINGS_HEXAGON_H

#include <endrings/game.h>
#include <endrings/unit.h>

ER_BEGIN_DECLS

/* Vertices 0 to 5 run clockwise on a map from the north-east tip. Edge k joins vertex k to the next. */
er_status er_hexagon_vertex(char **x, char **z, uint32_t vertex, int32_t bits, er_unit unit, int32_t digits);
er_status er_hexagon_edge_length(char **text, uint32_t edge, int32_t bits, er_unit unit, int32_t digits);

/* Which of a, b and a + b is at which limit along the edge, as in "a + b = +limit". */
const char *er_hexagon_edge_equation(uint32_t edge);

/* In square units. */
er_status er_hexagon_area(char **text, int32_t bits, er_unit unit, int32_t digits);

/* Whether the chunk is in the ideal hexagon. */
bool er_hexagon_contains(const mpz_t chunk_x, const mpz_t chunk_z, int32_t bits);

/* Whether i, j and i + j fit, with exact floors. */
bool er_hexagon_fits(const mpz_t chunk_x, const mpz_t chunk_z, int32_t bits);

/* The first and last chunk of a row for which they do; false if there is none. */
bool er_hexagon_row(mpz_t first_x, mpz_t last_x, const mpz_t chunk_z, int32_t bits);

/* The same in the game's own doubles, 32 bits and rounding: the ends of er_end_in_hexagon. */
bool er_hexagon_game_row(mpz_t first_x, mpz_t last_x, int32_t chunk_z, er_version version);

ER_END_DECLS

#endif
