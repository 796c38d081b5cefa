#include "support/functions.h"

const char *function_pack(int32_t format, const char *function)
{
    const char *blocks = format == FORMAT_FLOATS ? "`default_block`: `stone`, `default_fluid`: `water`" : "";
    const char *metadata =
        formatted("{`pack`: {`description`: ``, `pack_format`: %d, `min_format`: %d, `max_format`: %d}}",
                  format, format, format);
    return write_pack(PACK_FILES(
        {"pack.mcmeta", metadata},
        WORLDGEN("noise", "n",
                 "{`firstOctave`: -1, `amplitudes`: [1, 1, 0], `base_octave`: -1, `octave_count`: 2}"),
        WORLDGEN("noise_settings", "s", settings_json(blocks, formatted("`final_density`: %s", function)))));
}

const char *shared_chain_pack(const char *type, int32_t depth, const char *leaf)
{
    const char *pack = function_pack(FORMAT_DOUBLES, "`test:0`");
    for (int32_t i = 0; i <= depth; i++) {
        const char *next = formatted("`test:%d`", i + 1);
        add_pack_file(pack, formatted("data/test/worldgen/density_function/%d.json", i),
                      i == depth ? leaf : binary_json(type, next, next));
    }
    return pack;
}

const char *unary_json(const char *type, const char *operand)
{
    return formatted("{`type`: `%s`, `argument`: %s, `input`: %s}", type, operand, operand);
}

const char *binary_json(const char *type, const char *first, const char *second)
{
    return formatted("{`type`: `%s`, `argument1`: %s, `argument2`: %s, `left`: %s, `right`: %s}", type, first,
                     second, first, second);
}

const char *noise_json(double xz_scale, double y_scale)
{
    return formatted("{`type`: `noise`, `noise`: `test:n`, `xz_scale`: %.17g, `y_scale`: %.17g}", xz_scale,
                     y_scale);
}

const er_dimension *only_dimension(const er_packs *packs)
{
    const er_dimension *dimension;
    CHECK_OK(er_packs_select(&dimension, packs, NULL, NULL, NULL));
    return dimension;
}
