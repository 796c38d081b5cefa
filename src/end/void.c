#include "end/end.h"

bool er_end_nan(const er_end *end, int64_t cell_x, int64_t cell_z)
{
    return end->rings && er_end_wrapped_square(cell_x, cell_z) < 0;
}

bool er_end_void(const er_end *end, int64_t block_x, int64_t block_z)
{
    int64_t x = java_floor_div(block_x, 8), z = java_floor_div(block_z, 8);
    return er_end_nan(end, x, z) || er_end_nan(end, x + 1, z) || er_end_nan(end, x, z + 1) ||
           er_end_nan(end, x + 1, z + 1);
}
