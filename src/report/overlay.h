/* Lines and marks over a picture. */
#ifndef ER_REPORT_OVERLAY_H
#define ER_REPORT_OVERLAY_H

#include "report/script.h"

/* Adds the overlays' data blocks to `script`, and their clauses to the `plot` command. */
er_status er_script_overlays(er_text *script, er_text *plot, const er_picture *picture, const er_scale *x,
                             const er_scale *z, er_unit unit, int32_t bits);

/* Points on a map. With only one of the scales, upright lines at that coordinate. ER_INVALID for a mark
 * outside the picture. */
er_status er_script_marks(er_text *script, const er_picture *picture, const er_scale *x, const er_scale *z);

#endif
