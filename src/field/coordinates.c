/* Which coordinates a field takes. */
#include "field/field.h"

#include <string.h>

static bool fits_int(int64_t value)
{
    return value >= INT32_MIN && value <= INT32_MAX;
}

er_status er_field_check_coordinate(const er_field *field, const mpz_t coordinate, er_axis axis)
{
    if (field->setup.model != ER_MODEL_GAME)
        return ER_OK;
    er_unit typed = axis == ER_Y ? ER_BLOCK : field->setup.unit;
    er_unit finest = field->blocks_must_fit ? ER_BLOCK : ER_MIN(typed, field->unit);
    if (mpz_fits_sint_p(coordinate) && fits_int(mpz_get_si(coordinate) * (int32_t)(typed / finest)))
        return ER_OK;

    char shown[48];
    if (gmp_snprintf(shown, sizeof shown, "%Zd", coordinate) >= (int)sizeof shown)
        memcpy(shown + sizeof shown - 4, "...", 4);
    return ER_FAIL(ER_INVALID,
                   "%s %c = %s is beyond the game's 32-bit %s coordinates; use --model scaler or exact",
                   er_unit_name(typed), "xyz"[axis], shown, er_unit_name(finest));
}

er_status er_field_check_corners(const er_field *field, const mpz_t x0, const mpz_t z0, const mpz_t x1,
                                 const mpz_t z1)
{
    ER_TRY(er_field_check_coordinate(field, x0, ER_X));
    ER_TRY(er_field_check_coordinate(field, z0, ER_Z));
    ER_TRY(er_field_check_coordinate(field, x1, ER_X));
    return er_field_check_coordinate(field, z1, ER_Z);
}

er_status er_check_box(const mpz_t x0, const mpz_t z0, const mpz_t x1, const mpz_t z1)
{
    if (mpz_cmp(x0, x1) > 0 || mpz_cmp(z0, z1) > 0)
        return ER_FAIL(ER_INVALID,
                       "the box is empty: give its north-west corner, with the lesser x and z, first");
    return ER_OK;
}

void er_last_unit(mpz_t last, const mpz_t coordinate, const er_field *field)
{
    er_unit_convert(last, coordinate, field->setup.unit, field->unit);
    if (field->setup.unit > field->unit)
        mpz_add_ui(last, last, field->setup.unit / field->unit - 1);
}
