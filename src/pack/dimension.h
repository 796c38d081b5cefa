/* Dimensions, their biome sources and biomes, as typed descriptions that belong to the er_packs. */
#ifndef ER_PACK_DIMENSION_H
#define ER_PACK_DIMENSION_H

#include "pack/settings.h"

/* What surface rules read from a biome's file. */
typedef struct {
    float temperature;
    bool frozen;
} er_biome_file;

typedef enum {
    ER_BIOMES_FIXED,
    ER_BIOMES_CHECKERBOARD,
    ER_BIOMES_END,
    ER_BIOMES_LISTED,    /* multi-noise, with a box for each id */
    ER_BIOMES_OVERWORLD, /* multi-noise, with one of the game's own tables */
    ER_BIOMES_NETHER
} er_biome_source_type;

typedef struct {
    er_biome_source_type type;
    const er_problem *fault;
    size_t count;
    const char *const *ids;
    const er_climate_box *boxes;
    int32_t scale; /* of a checkerboard */
} er_biome_source;

/* The ids of ER_BIOMES_END, in this order. */
enum {
    ER_SOURCE_THE_END,
    ER_SOURCE_HIGHLANDS,
    ER_SOURCE_MIDLANDS,
    ER_SOURCE_BARRENS,
    ER_SOURCE_SMALL_ISLANDS
};

typedef struct {
    int32_t min_y, height;
} er_heights;

typedef struct {
    const char *block;
    int32_t height;
} er_layer;

struct er_dimension {
    const er_packs *packs;
    const char *id, *preset, *summary;
    const er_problem *fault; /* in anything but the settings and biomes, which carry their own */
    er_generator generator;
    const er_heights *heights;     /* of its dimension type; NULL if that is not known */
    const er_settings *settings;   /* of a noise generator */
    const er_biome_source *biomes; /* NULL for settings that no dimension uses */
    size_t layer_count;            /* of a flat generator */
    const er_layer *layers;
};

/* Fails if the biome is missing or faulty. */
er_status er_packs_biome(const er_biome_file **biome, const er_packs *packs, const char *id);

#endif
