#ifndef ER_FIELD_RASTER_H
#define ER_FIELD_RASTER_H

#include <endrings/raster.h>

#include "field/field.h"

/* `length` units from `start`, cut into `pixels`. */
typedef struct {
    mpz_t start, length;
    size_t pixels;
} er_span;

struct er_raster {
    const er_field *field;
    bool is_section;
    er_span across, down; /* x and z on a map; in a section `down` is y, and runs the other way */
    mpz_t x0, z0, x1, z1; /* the corners of a map or the ends of a section */
    int32_t y;            /* of a map */
    er_sampling sampling; /* never ER_SAMPLING_AUTO */
    size_t samples;       /* a pixel */
    char caption[64];
};

/* The first unit of a pixel, and the one at its centre. */
void er_span_edge(mpz_t edge, const er_span *span, size_t pixel);
void er_span_centre(mpz_t centre, const er_span *span, size_t pixel);

/* The same place at another size, point-sampled. */
er_status er_raster_new_preview(er_raster **preview, const er_raster *raster, size_t longer_side);

#endif
