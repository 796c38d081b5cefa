/* Functions of a small pack in its one world, test:world, which has cells 8 by 8 from y = 0. */
#ifndef TESTS_DENSITY_WORLD_H
#define TESTS_DENSITY_WORLD_H

#include "support/packs.h"

#include "density/options.h"

enum { FORMAT_1_21_10 = 88, FORMAT_26_2 = 107, FORMAT_26_3 = 121 };

/* Both lists are as for settings_json. The noise test:hills exists. */
static inline const char *new_world(int32_t format, const char *members, const char *routes)
{
    const char *all =
        formatted("`default_block`: {`Name`: `stone`, `id`: `stone`},"
                  "`default_fluid`: {`Name`: `air`, `id`: `air`},"
                  "`noise`: {`min_y`: 0, `height`: 64, `size_horizontal`: 2, `size_vertical`: 2}%s%s",
                  *members ? "," : "", members);
    return write_pack(PACK_FILES(
        {"pack.mcmeta",
         formatted("{`pack`: {`description`: ``, `min_format`: %d, `max_format`: %d}}", format, format)},
        WORLDGEN("noise", "hills",
                 "{`firstOctave`: -4, `amplitudes`: [1, 1], `base_octave`: -4, `octave_count`: 2}"),
        WORLDGEN("noise_settings", "world", settings_json(all, routes))));
}

/* Defines the function test:NUMBER. */
static inline void add_function(const char *pack, size_t number, const char *json)
{
    add_pack_file(pack, formatted("data/test/worldgen/density_function/%zu.json", number), json);
}

static inline const er_dimension *world_of(const er_packs *packs)
{
    const er_dimension *dimension;
    CHECK_OK(er_packs_select(&dimension, packs, "test:world", NULL, NULL));
    return dimension;
}

/* Evaluates a function on every code path, all of which must agree. */
static inline er_status evaluate(double *value, const er_packs *packs, size_t number,
                                 er_evaluation evaluation, er_world_options options, er_position block)
{
    er_status first = ER_OK;
    *value = 0;
    for (options.cpu = ER_CPU_REFERENCE; options.cpu <= er_cpu_best(); options.cpu++) {
        er_density *density;
        double found = 0;
        CHECK_OK(er_density_new_function(&density, packs, world_of(packs), formatted("test:%zu", number),
                                         evaluation, &options));
        er_status status = er_density_points(&found, density, &block, 1);
        er_density_free(density);
        if (options.cpu == ER_CPU_REFERENCE) {
            first = status;
            *value = found;
        }
        CHECK(status == first && (status != ER_OK || same_bits(found, *value)),
              "function %zu: %s gives %a, not %a", number, er_cpu_name(options.cpu), found, *value);
    }
    return first;
}

#define FN(type, fields) "{`type`: `" type "`, " fields "}"

#endif
