#ifndef ANALYSIS_PAPER_HORIZONS_H
#define ANALYSIS_PAPER_HORIZONS_H

#include <endrings/horizon.h>

/* For seed 0, the first blocks along +x, -x, +z and -z at which one stack of a blended noise overflows. */
er_status blended_horizon(mpz_t blocks[4], double xz_scale, const char *part, bool wrap);

#endif
