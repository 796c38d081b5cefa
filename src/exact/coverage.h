#ifndef ER_EXACT_COVERAGE_H
#define ER_EXACT_COVERAGE_H

#include "exact/coverage_side.h"

struct er_coverage {
    er_side *columns;
    er_side_outline *rows; /* summarised by the thread that asks for them */
    size_t column_count, row_count;
    bool binned;
};

/* No cell of the pixel has terrain, since its corners span half a turn or more. */
static inline bool er_spreads_all_wide(const er_side_outline *x, const er_side_outline *z)
{
    return x->least_spread + z->least_spread >= ER_HALF_TURN;
}

/* Some cell may, in which case the pixel's carries do not give its share. */
static inline bool er_spreads_some_wide(const er_side_outline *x, const er_side_outline *z)
{
    return x->greatest_spread + z->greatest_spread > ER_HALF_TURN;
}

#endif
