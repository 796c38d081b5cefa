/* Exact counts of a field's values over a box. */
#ifndef ENDRINGS_CENSUS_H
#define ENDRINGS_CENSUS_H

#include <endrings/field.h>

/* A box holds at most 2^48 of the field's units, which is more than the world has cells. `nan` has the limit
 * of er_count_nan instead. */
#define ER_MAX_CENSUS_BITS 48

ER_BEGIN_DECLS

typedef struct er_census er_census;

/* Counts every unit of the field that meets the box from (x0, z0) to (x1, z1), both included and in the
 * setup's unit, at level y. The field must outlive the result. ER_INVALID for a field of numbers, and for a
 * box that is empty or beyond the model; ER_LIMIT, at once, beyond the limits above. */
er_status er_census_new(er_census **census, const er_field *field, const mpz_t x0, const mpz_t z0,
                        const mpz_t x1, const mpz_t z1, int32_t y);
void er_census_free(er_census *census);

/* The values are 0 and 1, or the field's categories. */
size_t er_census_values(const er_census *census);
mpz_srcptr er_census_count(const er_census *census, size_t value);

/* The double nearest that count's share of the box. */
double er_census_share(const er_census *census, size_t value);

ER_END_DECLS

#endif
