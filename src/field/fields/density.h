#ifndef ER_FIELD_FIELDS_DENSITY_H
#define ER_FIELD_FIELDS_DENSITY_H

#include <endrings/density_exact.h>

#include "field/field.h"

/* The exact model of a field function:ID or router:NAME. */
er_status er_field_exact_density(er_exact_density **exact, const er_field *field);

#endif
