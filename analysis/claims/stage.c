#include "stage.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <endrings/output.h>

#define DATA "data/minecraft/"

static er_status write_file(const char *root, const char *name, const char *format, ...) ER_PRINTF(3, 4);

static er_status write_file(const char *root, const char *name, const char *format, ...)
{
    char path[PATH_MAX], text[8192];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof text || snprintf(path, sizeof path, "%s/%s", root, name) >= (int)sizeof path)
        return ER_FAIL(ER_LIMIT, "the temporary file %s or its path is too long", name);
    for (char *quote = text; (quote = strchr(quote, '`'));)
        *quote = '"';

    char *slash = strrchr(path, '/');
    *slash = '\0';
    ER_TRY(er_folder_make(path));
    *slash = '/';
    FILE *file = fopen(path, "w");
    bool written = file && fputs(text, file) >= 0;
    if ((file && fclose(file) != 0) || !written)
        return ER_FAIL(ER_SYSTEM, "cannot write %s: %s", path, strerror(errno));
    return ER_OK;
}

static er_status write_dimension(const char *root, const char *biomes)
{
    for (int32_t biome = 0; biome < 8; biome++) {
        char name[64];
        snprintf(name, sizeof name, DATA "worldgen/biome/b%" PRId32 ".json", biome);
        ER_TRY(write_file(root, name,
                          "{`has_precipitation`: false, `temperature`: 0.5, `downfall`: 0, `effects`: {},"
                          "`spawners`: {}, `spawn_costs`: {}, `carvers`: {}, `features`: []}"));
    }
    return write_file(root, DATA "dimension/stage.json",
                      "{`type`: {`min_y`: -64, `height`: 384}, `generator`: {`type`: `noise`,"
                      "`settings`: `stage`, `biome_source`: {`type`: `multi_noise`, `biomes`: [%s]}}}",
                      biomes);
}

static er_status write_pack(const char *root, const stage_pack *pack)
{
    ER_TRY(write_file(root, "pack.mcmeta", "{`pack`: {`description`: ``, `pack_format`: 48}}"));
    char noise[96];
    snprintf(noise, sizeof noise, DATA "worldgen/noise/%s.json", pack->noise_id ? pack->noise_id : "surface");
    ER_TRY(
        write_file(root, noise, "%s", pack->noise ? pack->noise : "{`firstOctave`: -6, `amplitudes`: [1]}"));
    if (pack->biomes)
        ER_TRY(write_dimension(root, pack->biomes));
    /* Of repeated keys, the last counts. */
    return write_file(
        root, DATA "worldgen/noise_settings/stage.json",
        "{`sea_level`: -64, `disable_mob_generation`: false, `aquifers_enabled`: false,"
        "`ore_veins_enabled`: false, `legacy_random_source`: false, `spawn_target`: [],"
        "`default_block`: {`Name`: `stone`}, `default_fluid`: {`Name`: `water`},"
        "`noise`: {`min_y`: -64, `height`: 128, `size_horizontal`: 1, `size_vertical`: 2},"
        "`surface_rule`: {`type`: `sequence`, `sequence`: []},"
        "`noise_router`: {`barrier`: 0, `fluid_level_floodedness`: 0, `fluid_level_spread`: 0, `lava`: 0,"
        "`temperature`: 0, `vegetation`: 0, `continents`: 0, `erosion`: 0, `depth`: 0, `ridges`: 0,"
        "`vein_toggle`: 0, `vein_ridged`: 0, `vein_gap`: 0, `initial_density_without_jaggedness`: 0,"
        "`final_density`: 0%s%s}%s%s}",
        pack->router ? ", " : "", pack->router ? pack->router : "", pack->settings ? ", " : "",
        pack->settings ? pack->settings : "");
}

static int remove_entry(const char *path, const struct stat *details, int kind, struct FTW *place)
{
    (void)details, (void)kind, (void)place;
    return remove(path);
}

static er_status load_packs(er_packs **packs, const stage_pack *pack)
{
    const char *temporary = getenv("TMPDIR");
    if (!temporary || !*temporary)
        temporary = "/tmp";
    char root[PATH_MAX];
    snprintf(root, sizeof root, "%s/endrings-XXXXXX", temporary);
    if (!mkdtemp(root))
        return ER_FAIL(ER_SYSTEM, "cannot make a temporary folder in %s: %s", temporary, strerror(errno));
    er_status status = write_pack(root, pack);
    if (status == ER_OK)
        status =
            er_packs_new(packs, (const char *[]){root}, 1, pack->version ? pack->version : ER_MC(1, 21, 1));
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return status;
}

er_status stage_load(stage **loaded, stage_pack pack)
{
    stage_free(*loaded);
    stage *made = *loaded = calloc(1, sizeof *made);
    if (!made)
        return ER_FAIL(ER_NO_MEMORY, "out of memory");
    ER_TRY(er_world_options_new(&made->options));
    ER_TRY(load_packs(&made->packs, &pack));
    const er_problem *problem;
    for (size_t index = 0; (problem = er_packs_problem(made->packs, index)); index++)
        if (er_problem_severity(problem) == ER_ERROR) {
            made->refusal = er_problem_message(problem);
            return ER_OK;
        }
    return er_packs_select(&made->dimension, made->packs, "stage", NULL, NULL);
}

void stage_free(stage *loaded)
{
    if (loaded) {
        er_workspace_free(loaded->workspace);
        er_terrain_free(loaded->terrain);
        er_noise_free(loaded->noise);
        er_density_free(loaded->density);
        er_packs_free(loaded->packs);
        er_world_options_free(loaded->options);
    }
    free(loaded);
}

er_status stage_set(check *c, stage_pack pack)
{
    ER_TRY(stage_load(&c->stage, pack));
    stage *made = c->stage;
    if (made->refusal)
        return ER_FAIL(ER_INVALID, "the pack for %s does not load: %s", c->subject->name, made->refusal);
    return er_noise_new(&made->noise, made->packs, made->dimension, "surface", made->options);
}

er_status stage_route(check *c, const char *name)
{
    stage *made = c->stage;
    er_density_free(made->density);
    made->density = NULL;
    return er_density_new_router(&made->density, made->packs, made->dimension, name, ER_AT_POINT,
                                 made->options);
}

double stage_density_at(check *c, int64_t block_x, int64_t block_y, int64_t block_z)
{
    double value = NAN;
    er_position block = er_position_of(block_x, block_y, block_z);
    er_status status = er_density_points(&value, c->stage->density, &block, 1);
    if (status != ER_OK)
        c->failure = status;
    return value;
}

double stage_noise_at(check *c, double x, double y, double z)
{
    double value;
    er_noise_points(&value, c->stage->noise, &x, &y, &z, 1);
    return value;
}

er_status stage_terrain(check *c, uint32_t parts)
{
    stage *made = c->stage;
    er_workspace_free(made->workspace);
    er_terrain_free(made->terrain);
    made->workspace = NULL;
    made->terrain = NULL;
    ER_TRY(er_terrain_new(&made->terrain, made->dimension, parts, made->options));
    return er_workspace_new(&made->workspace, made->terrain);
}
