/* The gnuplot script around a map or a section. */
#ifndef ER_REPORT_RASTER_SCRIPT_H
#define ER_REPORT_RASTER_SCRIPT_H

#include "report/band.h"
#include "report/script.h"

/* `band` holds every row. The script draws the pixel table at `data_path`; without one it leaves the plot
 * area transparent. Either way `frame` says where that area is, a whole multiple of the raster. */
er_status er_raster_script(er_text *script, er_frame *frame, const char *path, er_file_kind kind,
                           const char *data_path, const er_picture *picture, const er_band *band,
                           const er_palette *palette);

#endif
