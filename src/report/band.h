/* Rows of a raster in memory, a band at a time. */
#ifndef ER_REPORT_BAND_H
#define ER_REPORT_BAND_H

#include "report/palette.h"

typedef struct {
    const er_raster *raster;
    size_t width, height;
    size_t first, count, capacity; /* rows */
    double *values;
    float *voids;
    double *above; /* the row before the band, for shading */
} er_band;

/* With `whole`, one band holds every row. The band must be cleared even after a failure. */
er_status er_band_init(er_band *band, const er_raster *raster, bool whole);
void er_band_clear(er_band *band);

/* Makes `row` available. Rows are asked for in rising order. */
er_status er_band_reach(er_band *band, size_t row);

static inline size_t er_band_index(const er_band *band, size_t column, size_t row)
{
    return (row - band->first) * band->width + column;
}

/* How much a relief is darkened there, from 0 to 1, under light from the north-west. */
double er_band_shadow(const er_band *band, size_t column, size_t row);

/* One row as 0xRRGGBB. */
void er_band_colours(uint32_t *colours, const er_band *band, const er_palette *palette, size_t row);

#endif
