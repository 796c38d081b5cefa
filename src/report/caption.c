#include "report/caption.h"

#include "base/text.h"
#include "field/field.h"

er_status er_caption(char **caption, const er_field *field, const char *subject, const char *sampling)
{
    const er_setup *setup = &field->setup;
    char version[ER_VERSION_NAME_SIZE];
    er_text text = {0};
    er_text_printf(&text, "%s; Minecraft %s, seed %ld, ", subject, er_version_name(version, setup->version),
                   (long)setup->seed);
    if (field->uses_packs && setup->dimension)
        er_text_printf(&text, "%s, ",
                       er_dimension_id(setup->dimension) ? er_dimension_id(setup->dimension)
                                                         : er_dimension_settings(setup->dimension));
    if (field->is_difference)
        er_text_printf(&text, "%s less %s", er_model_name(field->compared[0]),
                       er_model_name(field->compared[1]));
    else
        er_text_printf(&text, "%s model", er_model_name(setup->model));
    if (setup->fix_rings)
        er_text_printf(&text, ", rings fixed");
    if (setup->no_wrap)
        er_text_printf(&text, ", no noise wrap");
    if (setup->bits != 32)
        er_text_printf(&text, ", %d-bit integers", setup->bits);
    er_text_printf(&text, "; %s", sampling);
    return er_text_finish(caption, &text);
}
