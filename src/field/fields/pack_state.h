/* What the fields of data packs share. */
#ifndef ER_FIELD_FIELDS_PACK_STATE_H
#define ER_FIELD_FIELDS_PACK_STATE_H

#include "field/field.h"

/* ER_INVALID unless the setup has a dimension; the message lists the choices. */
er_status er_require_dimension(const er_setup *setup);

/* The dimension whose settings seed a lone noise or function; NULL if it has none, as in a flat world. */
const er_dimension *er_seeding_dimension(const er_setup *setup);

/* In the cursor's spare buffer, followed by `extra` bytes for each; NULL if memory ran out. */
er_position *er_batch_positions(er_cursor *cursor, const er_batch *batch, size_t extra);

#endif
