/* Small data packs on which a check tries the pack evaluator. They need no vanilla files. */
#ifndef ANALYSIS_CLAIMS_STAGE_H
#define ANALYSIS_CLAIMS_STAGE_H

#include <endrings/noise.h>
#include <endrings/terrain.h>

#include "check.h"

/* The pack holds the noise settings minecraft:stage and one noise. Each text is JSON with
 * backquotes for double quotes, and may be NULL. */
typedef struct {
    er_version version;   /* 0 for 1.21.1, which the wiki page describes */
    const char *settings; /* members that replace those of an empty world from y = -64 to 63 */
    const char *router;   /* entries that replace 0 */
    const char *noise;    /* by default, one octave with a wavelength of 64 */
    const char *noise_id; /* by default, surface */
    const char *biomes;   /* the entries of a multi-noise source, over minecraft:b0 to b7 */
} stage_pack;

typedef struct stage {
    er_world_options *options;
    er_packs *packs;
    const er_dimension *dimension; /* NULL if the game would refuse the pack */
    const char *refusal;
    er_density *density;
    er_noise *noise;
    er_terrain *terrain;
    er_workspace *workspace;
} stage;

/* Replaces *loaded, which may be NULL and needs stage_free even after a failure. The files are removed again
 * before this returns. */
er_status stage_load(stage **loaded, stage_pack pack);
void stage_free(stage *loaded);

/* The same for c->stage, and fails if the game would refuse the pack. Seeds its noise with 0. */
er_status stage_set(check *c, stage_pack pack);

/* Chooses the router entry that stage_density_at evaluates, a point at a time. */
er_status stage_route(check *c, const char *name);
double stage_density_at(check *c, int64_t block_x, int64_t block_y, int64_t block_z);

double stage_noise_at(check *c, double x, double y, double z);

/* Replaces the terrain and its workspace, under the options as they are now. */
er_status stage_terrain(check *c, uint32_t parts);

#endif
