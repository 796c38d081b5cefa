/* What fields of blocks share, whether the blocks are the built-in End's or a pack's. */
#ifndef ER_FIELD_FIELDS_COLUMNS_H
#define ER_FIELD_FIELDS_COLUMNS_H

#include "base/text.h"
#include "field/field.h"

/* ER_INVALID under the exact model, which has no blocks. The next two check this. */
er_status er_require_blocks(const er_field *field);
er_status er_describe_solid(er_field *field);
er_status er_describe_surface(er_field *field);

/* Builds "26..57,60..61", or "-" from no runs. */
void er_add_solid_run(er_text *runs, int32_t low, int32_t high);
er_status er_finish_solid_runs(char **text, er_text *runs);

#endif
