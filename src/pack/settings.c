#include "pack/settings.h"

#include <stdio.h>
#include <string.h>

#include "pack/loader.h"

enum { LOWEST_Y = -2032, ABOVE_HIGHEST_Y = 2032 };

static const struct {
    const char *name;
    unsigned in_router; /* the dialects that have it there */
    bool in_aquifers;
} routes[ER_ROUTE_COUNT] = {
    [ER_ROUTE_TEMPERATURE] = {"temperature", ER_DIALECTS_ALL, false},
    [ER_ROUTE_VEGETATION] = {"vegetation", ER_DIALECTS_ALL, false},
    [ER_ROUTE_CONTINENTS] = {"continents", ER_DIALECTS_ALL, false},
    [ER_ROUTE_EROSION] = {"erosion", ER_DIALECTS_ALL, false},
    [ER_ROUTE_DEPTH] = {"depth", ER_DIALECTS_ALL, false},
    [ER_ROUTE_RIDGES] = {"ridges", ER_DIALECTS_ALL, false},
    [ER_ROUTE_FINAL_DENSITY] = {"final_density", ER_DIALECTS_ALL, false},
    [ER_ROUTE_BARRIER] = {"barrier", ER_DIALECTS_DOUBLE, true},
    [ER_ROUTE_FLOODEDNESS] = {"fluid_level_floodedness", ER_DIALECTS_DOUBLE, true},
    [ER_ROUTE_SPREAD] = {"fluid_level_spread", ER_DIALECTS_DOUBLE, true},
    [ER_ROUTE_LAVA] = {"lava", ER_DIALECTS_DOUBLE, true},
    [ER_ROUTE_VEIN_TOGGLE] = {"vein_toggle", ER_DIALECTS_DOUBLE, false},
    [ER_ROUTE_VEIN_RIDGED] = {"vein_ridged", ER_DIALECTS_DOUBLE, false},
    [ER_ROUTE_VEIN_GAP] = {"vein_gap", ER_DIALECTS_DOUBLE, false},
    [ER_ROUTE_INITIAL_DENSITY] = {"initial_density_without_jaggedness", ER_DIALECT_1_19, false},
    [ER_ROUTE_PRELIMINARY_SURFACE] = {"preliminary_surface_level", ER_DIALECT_1_21_9 | ER_DIALECT_26_2,
                                      false},
    [ER_ROUTE_CHUNK_SURFACE] = {"chunk_surface_level", ER_DIALECT_26_3, false},
    [ER_ROUTE_EXCLUSION] = {"exclusion", 0, true},
    [ER_ROUTE_SURFACE_LEVEL] = {"surface_level", 0, true},
};

const char *er_route_name(er_route route)
{
    return routes[route].name;
}

er_status er_settings_route(const er_node **function, const er_settings *settings, const char *name)
{
    char names[ER_ERROR_SIZE] = "";
    for (er_route route = 0; route < ER_ROUTE_COUNT; route++) {
        *function = settings->router[route];
        if (*function && strcmp(name, routes[route].name) == 0)
            return er_node_check(*function);
        size_t length = strlen(names);
        if (*function)
            snprintf(names + length, sizeof names - length, "%s%s", length ? ", " : "", routes[route].name);
    }
    return ER_FAIL(ER_INVALID, "the router of %s has no entry '%.100s'; it has %s", settings->id, name,
                   names);
}

er_heights er_read_heights(er_loader *loader, er_json object, int32_t least_height)
{
    const er_problem *outer = er_part_begin(loader);
    er_json min_y = er_member(loader, object, "min_y"), height = er_member(loader, object, "height");
    er_heights heights;
    heights.min_y = er_read_int(loader, min_y, LOWEST_Y, ABOVE_HIGHEST_Y - 1);
    heights.height = er_read_int(loader, height, least_height, ABOVE_HIGHEST_Y - LOWEST_Y);
    if (!loader->fault && heights.min_y + heights.height > ABOVE_HIGHEST_Y)
        er_report(loader, ER_NOTE_FAULT, height, "min_y + height is %d, above %d",
                  heights.min_y + heights.height, ABOVE_HIGHEST_Y);
    if (heights.min_y % 16 != 0)
        er_report(loader, ER_NOTE_FAULT, min_y, "not a multiple of 16");
    if (heights.height % 16 != 0)
        er_report(loader, ER_NOTE_FAULT, height, "not a multiple of 16");
    er_part_inherit(loader, er_part_end(loader, outer));
    return heights;
}

static void read_shape(er_loader *loader, er_settings *settings, er_json noise)
{
    if (!er_read_object(loader, noise))
        return;
    er_heights heights = er_read_heights(loader, noise, 0);
    settings->min_y = heights.min_y;
    settings->height = heights.height;
    if (loader->dialect == ER_DIALECT_26_3)
        return;
    er_json width = er_member(loader, noise, "size_horizontal"),
            height = er_member(loader, noise, "size_vertical");
    settings->cell_width = 4 * er_read_int(loader, width, 1, 4);
    settings->cell_height = 4 * er_read_int(loader, height, 1, 4);
    if (16 % settings->cell_width != 0)
        er_report(loader, ER_NOTE_WARNING, width,
                  "a cell width of %d blocks does not divide 16, so a strip of "
                  "every chunk is left as air",
                  settings->cell_width);
    if (heights.min_y % settings->cell_height != 0)
        er_report(loader, ER_NOTE_WARNING, height,
                  "a cell height of %d blocks does not divide min_y, so the lowest cell "
                  "starts below it, and the game crashes if the world does not reach there",
                  settings->cell_height);
    else if (heights.height % settings->cell_height != 0)
        er_report(loader, ER_NOTE_WARNING, height,
                  "a cell height of %d blocks does not divide the height, so the "
                  "top is left as air",
                  settings->cell_height);
}

static void read_routes(er_loader *loader, er_settings *settings, er_json object, bool aquifers)
{
    if (!er_read_object(loader, object))
        return;
    for (er_route route = 0; route < ER_ROUTE_COUNT; route++)
        if (aquifers ? routes[route].in_aquifers : routes[route].in_router & loader->dialect)
            settings->router[route] =
                er_read_node(loader, er_member(loader, object, routes[route].name), ER_KIND_FUNCTION);
}

/* From 26.3 a target maps the ids of any density functions to ranges. */
static er_spawn_target read_named_target(er_loader *loader, er_json object)
{
    er_spawn_target target = {0};
    if (!er_read_object(loader, object))
        return target;
    size_t count = (size_t)json_object_object_length(object.json);
    const er_node **functions = er_load_alloc(loader, count, sizeof(er_node *));
    er_climate_range *ranges = er_load_alloc(loader, count, sizeof *ranges);
    json_object_iter member;
    json_object_object_foreachC(object.json, member)
    {
        er_json value = er_member(loader, object, er_load_printf(loader, "%s", member.key));
        functions[target.count] =
            er_read_node(loader, er_as_string(loader, value.place, member.key), ER_KIND_FUNCTION);
        ranges[target.count++] = er_read_climate_range(loader, value);
    }
    target.functions = functions;
    target.ranges = ranges;
    return target;
}

static er_spawn_target read_climate_target(er_loader *loader, const er_settings *settings, er_json object)
{
    er_climate_box *box = ER_LOAD_NEW(loader, er_climate_box);
    *box = er_read_climate_box(loader, object);
    return (er_spawn_target){ER_CLIMATE_COUNT, settings->router, box->ranges, box->offset};
}

static void read_spawn_targets(er_loader *loader, er_settings *settings, er_json list)
{
    const er_problem *outer = er_part_begin(loader);
    size_t count = er_read_list(loader, list, 0);
    er_spawn_target *targets = er_load_alloc(loader, count, sizeof *targets);
    for (size_t i = 0; i < count; i++) {
        er_json item = er_item(loader, list, i);
        targets[i] = loader->dialect == ER_DIALECT_26_3 ? read_named_target(loader, item)
                                                        : read_climate_target(loader, settings, item);
    }
    settings->spawn_target_count = count;
    settings->spawn_targets = targets;
    settings->spawn_fault = er_part_end(loader, outer);
}

/* What nothing here evaluates, but the game reads. */
static void check_unused(er_loader *loader, er_json root)
{
    const er_problem *outer = er_part_begin(loader);
    er_read_bool(loader, er_member(loader, root, "disable_mob_generation"));
    er_json list = er_member(loader, root, "debug_functions");
    if (list.json && loader->dialect == ER_DIALECT_26_3)
        for (size_t i = 0, count = er_read_list(loader, list, 0); i < count; i++)
            er_read_node(loader, er_member(loader, er_item(loader, list, i), "function"), ER_KIND_FUNCTION);
    er_part_end(loader, outer);
}

const er_settings *er_read_settings(er_loader *loader, er_json value, const char *id)
{
    er_settings *settings = ER_LOAD_NEW(loader, er_settings);
    *settings = (er_settings){.id = id, .place = value.place};
    const er_problem *outer = er_part_begin(loader);
    bool modern = loader->dialect == ER_DIALECT_26_3;
    read_shape(loader, settings, er_member(loader, value, "noise"));
    settings->sea_level = er_read_int(loader, er_member(loader, value, "sea_level"), INT32_MIN, INT32_MAX);
    settings->legacy_random = er_read_bool(loader, er_member(loader, value, "legacy_random_source"));
    settings->default_block = er_read_block(loader, er_member(loader, value, "default_block"));
    settings->default_fluid = er_read_block(loader, er_member(loader, value, "default_fluid"));
    read_routes(loader, settings, er_member(loader, value, "noise_router"), false);
    if (modern) {
        er_json aquifers = er_member(loader, value, "aquifers");
        settings->aquifers = aquifers.json != NULL;
        if (settings->aquifers)
            read_routes(loader, settings, aquifers, true);
    } else {
        settings->aquifers = er_read_bool(loader, er_member(loader, value, "aquifers_enabled"));
        settings->ore_veins = er_read_bool(loader, er_member(loader, value, "ore_veins_enabled"));
    }
    settings->surface_rule = er_read_node(
        loader, er_member(loader, value, modern ? "material_rule" : "surface_rule"), ER_KIND_RULE);
    read_spawn_targets(loader, settings, er_member(loader, value, "spawn_target"));
    check_unused(loader, value);
    settings->fault = er_part_end(loader, outer);
    return settings;
}

void er_read_settings_file(er_loader *loader, er_definition *definition, er_json root)
{
    er_dimension *bare = definition->as.bare = ER_LOAD_NEW(loader, er_dimension);
    bare->packs = loader->packs;
    bare->settings = er_read_settings(loader, root, definition->id);
    er_part_inherit(loader, bare->settings->fault);
}
