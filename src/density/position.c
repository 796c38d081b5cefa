#include "density/position.h"

#include <endrings/end.h>

#include <mpfr.h>

#include "java/arithmetic.h"

er_position er_position_of(int64_t block_x, int64_t block_y, int64_t block_z)
{
    return (er_position){{(double)block_x, (double)block_y, (double)block_z}, {block_x, block_y, block_z}};
}

er_status er_position_of_mpz(er_position *position, const mpz_t block_x, const mpz_t block_y,
                             const mpz_t block_z)
{
    mpz_srcptr blocks[3] = {block_x, block_y, block_z};
    MPFR_DECL_INIT(nearest, DBL_MANT_DIG);
    for (int32_t axis = 0; axis < 3; axis++) {
        mpfr_set_z(nearest, blocks[axis], MPFR_RNDN);
        position->at[axis] = mpfr_get_d(nearest, MPFR_RNDN);
        position->whole[axis] = er_end_scaler_fold(blocks[axis]);
        if (isinf(position->at[axis]))
            return ER_FAIL(ER_LIMIT, "%c is too large for a double, which ends below 2^1024", "xyz"[axis]);
    }
    return ER_OK;
}

void er_position_move(er_position *position, int32_t axis, int64_t blocks, bool scaler)
{
    int64_t from = position->whole[axis];
    double at = position->at[axis], lost = 0;
    if (!scaler) {
        er_position_set(position, axis, java_l2i(from + blocks));
        return;
    }
    /* A fold keeps the residue modulo 2^40, which up to 2^92 tells what rounding took away. With that put
     * back, the new coordinate is rounded only once. */
    if (fabs(at) >= 0x1p53 && fabs(at) < 0x1p92)
        lost = remainder((double)(from % (INT64_C(1) << 40)) - fmod(at, 0x1p40), 0x1p40);
    position->at[axis] = at + (lost + (double)blocks);
    position->whole[axis] = from + blocks;
}
