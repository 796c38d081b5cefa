/* The built-in End has two sources, and needs no pack to name them. */
#include "horizon/list.h"

#include "end/end.h"

enum { END_HEIGHT = 128 };

static void write_path(er_text *text, const void *name)
{
    er_text_printf(text, "final_density > %s", (const char *)name);
}

static er_status add_sources(er_horizons *horizons, const er_end *end, const er_world_options *options)
{
    er_vertex vertex = {.type = end->floats ? ER_FN_END_OUTER_ISLANDS : ER_FN_END_ISLANDS};
    er_site site = {
        &vertex,         end, ER_AXES_XYZ, "minecraft:end", .height = END_HEIGHT, .write_path = write_path,
        .way = "islands"};
    ER_TRY(er_horizons_search(horizons, &site));
    if (!er_version_has(end->version, ER_END_TERRAIN))
        return ER_OK;

    er_blended noise;
    er_blended_init(&noise, &(er_blended_shape){0.25, 0.25, 80, 160, 4}, options->seed, true,
                    er_noise_rules_of(end->version, !options->no_wrap));
    vertex.type = ER_FN_OLD_BLENDED_NOISE;
    vertex.blended = &noise;
    site.way = "terrain noise";
    return er_horizons_search(horizons, &site);
}

er_status er_horizons_new_end(er_horizons **horizons, er_version version, const er_world_options *options)
{
    er_end *end;
    ER_TRY(er_end_new(&end, options->seed, version, options->fix_rings));
    er_horizons gathered = {0};
    er_status status = add_sources(&gathered, end, options);
    er_end_free(end);
    return er_horizons_finish(horizons, &gathered, status);
}
