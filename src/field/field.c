/* What a field says about itself. */
#include "field/field.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

void er_field_free(er_field *field)
{
    if (!field)
        return;
    if (field->state)
        field->free_state(field->state);
    free(field->name);
    free(field);
}

const char *er_field_name(const er_field *field)
{
    return field->name;
}

er_field_type er_field_type_of(const er_field *field)
{
    return field->type;
}

er_unit er_field_unit(const er_field *field)
{
    return field->unit;
}

bool er_field_uses_y(const er_field *field)
{
    return field->uses_y;
}

bool er_field_uses_bits(const er_field *field)
{
    return field->uses_bits;
}

bool er_field_uses_digits(const er_field *field)
{
    return field->uses_digits;
}

bool er_field_lists_column(const er_field *field)
{
    return field->lists_column;
}

bool er_field_prints_number(const er_field *field)
{
    return field->is_difference || (field->type != ER_FIELD_CATEGORY && !field->lists_column);
}

size_t er_field_category_count(const er_field *field)
{
    return field->category_count;
}

const char *er_field_category_name(const er_field *field, size_t category)
{
    return field->categories[category];
}

er_status er_value_text(char **text, const er_field *field, double value)
{
    value = er_public_value(field, value);
    if (field->has_gaps && isnan(value)) {
        *text = NULL;
        return ER_OK;
    }
    if (field->type == ER_FIELD_CATEGORY)
        *text = strdup(field->categories[(size_t)value]);
    else if (field->type == ER_FIELD_FLAG)
        *text = strdup(value != 0 ? "1" : "0");
    else
        *text = strdup(er_format_double(value).text);
    return *text ? ER_OK : ER_OUT_OF_MEMORY();
}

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
