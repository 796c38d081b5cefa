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
    free(field->note);
    free(field);
}

const char *er_field_name(const er_field *field)
{
    return field->name;
}

const char *er_field_note(const er_field *field)
{
    return field->note;
}

er_field_type er_field_type_of(const er_field *field)
{
    return field->type;
}

er_unit er_field_unit(const er_field *field)
{
    return field->unit;
}

bool er_field_uses(const er_field *field, er_field_input input)
{
    const bool uses[] = {
        [ER_USES_Y] = field->uses_y,
        [ER_USES_BITS] = field->uses_bits,
        [ER_USES_DIGITS] = field->uses_digits,
        [ER_USES_PACKS] = field->uses_packs,
        [ER_USES_EVALUATION] = field->uses_evaluation,
        [ER_USES_STAGE] = field->uses_stage,
    };
    return uses[input];
}

bool er_field_text_needs_y(const er_field *field)
{
    return field->uses_y && !field->lists_column && !field->same_at_every_y;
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
