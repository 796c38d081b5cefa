/* Reads the input as every kind of file in a pack, in the release that its length picks. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "pack/packs.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Folders end with a slash. The files are all links to the first. */
static const char *const names[] = {"pack.mcmeta",
                                    "data/",
                                    "data/a/",
                                    "data/a/dimension/",
                                    "data/a/dimension/a.json",
                                    "data/a/dimension_type/",
                                    "data/a/dimension_type/a.json",
                                    "data/a/tags/",
                                    "data/a/tags/worldgen/",
                                    "data/a/tags/worldgen/biome/",
                                    "data/a/tags/worldgen/biome/a.json",
                                    "data/a/worldgen/",
                                    "data/a/worldgen/noise/",
                                    "data/a/worldgen/noise/a.json",
                                    "data/a/worldgen/biome/",
                                    "data/a/worldgen/biome/a.json",
                                    "data/a/worldgen/density_function/",
                                    "data/a/worldgen/density_function/a.json",
                                    "data/a/worldgen/material_rule/",
                                    "data/a/worldgen/material_rule/a.json",
                                    "data/a/worldgen/noise_settings/",
                                    "data/a/worldgen/noise_settings/a.json",
                                    "data/a/worldgen/world_preset/",
                                    "data/a/worldgen/world_preset/a.json"};

static char folder[] = "/tmp/endrings-fuzz-XXXXXX", paths[ER_COUNT(names)][128];

static void remove_pack(void)
{
    for (size_t i = ER_COUNT(names); i-- > 0;)
        remove(paths[i]);
    remove(folder);
}

static FILE *make_pack(void)
{
    FILE *file = NULL;
    if (!mkdtemp(folder) || atexit(remove_pack) != 0)
        abort();
    for (size_t i = 0; i < ER_COUNT(names); i++) {
        snprintf(paths[i], sizeof paths[i], "%s/%s", folder, names[i]);
        if (i == 0)
            file = fopen(paths[0], "w");
        else if ((strchr(names[i], '.') ? link(paths[0], paths[i]) : mkdir(paths[i], 0700)) != 0)
            abort();
    }
    return file;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FILE *file;
    file = file ? file : make_pack();
    if (!file || pwrite(fileno(file), data, size, 0) != (ssize_t)size ||
        ftruncate(fileno(file), (off_t)size) != 0)
        abort();

    static const er_version versions[] = {ER_MC(1, 21, 1), ER_MC(26, 3, 0), ER_MC(26, 2, 0), 0};
    er_packs *packs;
    if (er_packs_new(&packs, (const char *[]){folder}, 1, versions[size % ER_COUNT(versions)]) != ER_OK)
        return 0;
    const er_dimension *dimension;
    const er_settings *settings;
    const er_node *node;
    if (er_packs_select(&dimension, packs, NULL, NULL, NULL) == ER_OK &&
        er_dimension_noise_settings(&settings, dimension) == ER_OK)
        er_settings_route(&node, settings, "final_density");
    if (er_packs_function(&node, packs, "a:a") == ER_OK && node->type == ER_NODE_FAULTY)
        abort();
    er_packs_free(packs);
    return 0;
}
