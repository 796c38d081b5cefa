#include "field/fields/columns.h"

er_status er_require_blocks(const er_field *field)
{
    if (field->setup.model == ER_MODEL_EXACT)
        return ER_FAIL(ER_INVALID, "the exact model has no blocks, so no %s; compare densities instead",
                       field->name);
    return ER_OK;
}

er_status er_describe_solid(er_field *field)
{
    field->uses_y = field->lists_column = true;
    field->flag_labels[0] = "not solid";
    field->flag_labels[1] = "solid";
    return er_require_blocks(field);
}

er_status er_describe_surface(er_field *field)
{
    field->has_gaps = field->is_relief = true;
    return er_require_blocks(field);
}

void er_add_solid_run(er_text *runs, int32_t low, int32_t high)
{
    er_text_printf(runs, "%s%d..%d", runs->length ? "," : "", low, high);
}

er_status er_finish_solid_runs(char **text, er_text *runs)
{
    if (runs->length == 0)
        er_text_append(runs, "-", 1);
    return er_text_finish(text, runs);
}
