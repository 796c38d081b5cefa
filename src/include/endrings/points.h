/* A list of positions of any size. x and z count the unit of the setup, and y counts blocks. */
#ifndef ENDRINGS_POINTS_H
#define ENDRINGS_POINTS_H

#include <endrings/status.h>

#include <stddef.h>
#include <stdint.h>

#include <gmp.h>

#define ER_MAX_LINE_POINTS 1000000

ER_BEGIN_DECLS

typedef enum { ER_X, ER_Y, ER_Z } er_axis;

typedef struct er_points er_points;

er_status er_points_new(er_points **points);
void er_points_free(er_points *points);

/* Empties the list and keeps its memory. */
void er_points_clear(er_points *points);

er_status er_points_add(er_points *points, const mpq_t x, const mpq_t y, const mpq_t z);
er_status er_points_add_si(er_points *points, int64_t x, int64_t y, int64_t z);

/* Adds `count` whole points evenly spaced from (x0, z0) to (x1, z1), both included. A count of 0 means
 * every step along the longer axis, up to 10,001 points. ER_LIMIT beyond ER_MAX_LINE_POINTS. */
er_status er_points_add_line(er_points *points, const mpz_t x0, const mpz_t z0, const mpz_t x1,
                             const mpz_t z1, const mpz_t y, size_t count);

size_t er_points_count(const er_points *points);

/* Valid until the list next changes. */
mpq_srcptr er_points_get(const er_points *points, size_t index, er_axis axis);

ER_END_DECLS

#endif
