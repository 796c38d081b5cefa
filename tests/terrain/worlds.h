/* A terrain with its workspace, and its columns as text. */
#ifndef TESTS_TERRAIN_WORLDS_H
#define TESTS_TERRAIN_WORLDS_H

#include <endrings/terrain.h>

#include "support/packs.h"

enum { TALLEST = 4064 };

typedef struct {
    er_terrain *terrain;
    er_workspace *workspace;
} test_world;

static inline er_status try_terrain(er_terrain **terrain, const er_packs *packs, const char *settings,
                                    uint32_t parts, int64_t seed, bool scaler)
{
    const er_dimension *dimension;
    er_world_options *options;
    CHECK_OK(er_packs_select(&dimension, packs, settings, NULL, NULL));
    CHECK_OK(er_world_options_new(&options));
    er_world_options_set_seed(options, seed);
    er_world_options_set_scaler(options, scaler);
    er_status status = er_terrain_new(terrain, dimension, parts, options);
    er_world_options_free(options);
    return status;
}

/* With `settings` NULL, the packs' default dimension. */
static inline test_world open_world(const er_packs *packs, const char *settings, uint32_t parts, int64_t seed)
{
    test_world made;
    CHECK_OK(try_terrain(&made.terrain, packs, settings, parts, seed, false));
    CHECK_OK(er_workspace_new(&made.workspace, made.terrain));
    return made;
}

static inline void close_world(test_world w)
{
    er_workspace_free(w.workspace);
    er_terrain_free(w.terrain);
}

/* Such as "stone*3,air*29"; valid until the next call. */
static inline const char *spell_column(const er_terrain *terrain, const er_block *blocks)
{
    static char text[TALLEST * 32];
    size_t length = 0;
    *text = '\0';
    for (int32_t start = 0, end = 0; start < er_terrain_height(terrain); start = end) {
        while (end < er_terrain_height(terrain) && blocks[end] == blocks[start])
            end++;
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s*%d", start ? "," : "",
                                   er_terrain_block_names(terrain)[blocks[start]], end - start);
    }
    return text;
}

static inline const char *column_at(test_world w, int64_t x, int64_t z)
{
    er_block blocks[TALLEST];
    er_position column = er_position_of(x, 0, z);
    CHECK_OK(er_terrain_columns(blocks, w.workspace, &column, 1));
    return spell_column(w.terrain, blocks);
}

static inline const char *biome_at(test_world w, int64_t x, int64_t y, int64_t z)
{
    er_biome biome;
    er_position block = er_position_of(x, y, z);
    CHECK_OK(er_terrain_biomes(&biome, w.workspace, &block, 1));
    return er_terrain_biome_names(w.terrain)[biome];
}

#endif
