/* Generating chunks on one thread, by CPU time, against the portable path. It needs the reference packs. */
#include "terrain/worlds.h"

#include <time.h>
#include <unistd.h>

typedef struct {
    const char *name, *pack, *overlay, *settings;
    uint32_t parts;
    int64_t side; /* of the square of chunks */
} job;

/* A square of chunks from the origin, in a new workspace. */
static double seconds_per_chunk(const er_terrain *terrain, int64_t side)
{
    static er_position columns[256];
    static er_block blocks[256 * TALLEST];
    clock_t start = clock();
    er_workspace *workspace;
    CHECK_OK(er_workspace_new(&workspace, terrain));
    for (int64_t chunk = 0; chunk < side * side; chunk++) {
        for (int64_t i = 0; i < 256; i++)
            columns[i] = er_position_of(chunk % side * 16 + i % 16, 0, chunk / side * 16 + i / 16);
        CHECK_OK(er_terrain_columns(blocks, workspace, columns, 256));
    }
    er_workspace_free(workspace);
    return (double)(clock() - start) / CLOCKS_PER_SEC / (double)(side * side);
}

static void run(const job *j, const char *reference)
{
    er_packs *packs = load_packs(formatted("%s/packs/%s", reference, j->pack),
                                 j->overlay ? formatted("%s/packs/%s", reference, j->overlay) : NULL);
    const er_dimension *dimension;
    er_world_options *options;
    CHECK_OK(er_packs_select(&dimension, packs, j->settings, NULL, NULL));
    CHECK_OK(er_world_options_new(&options));
    printf("%-28s %d x %d", j->name, (int)j->side, (int)j->side);
    double plain = 0;
    for (er_cpu cpu = ER_CPU_PORTABLE; cpu <= er_cpu_best(); cpu++) {
        er_terrain *terrain;
        CHECK_OK(er_world_options_set_cpu(options, cpu));
        CHECK_OK(er_terrain_new(&terrain, dimension, j->parts, options));
        double seconds = INFINITY;
        for (int attempt = 0; attempt < 3; attempt++)
            seconds = fmin(seconds, seconds_per_chunk(terrain, j->side));
        plain = cpu == ER_CPU_PORTABLE ? seconds : plain;
        printf("  %s %.2f ms (%.1fx)", er_cpu_name(cpu), 1e3 * seconds, plain / seconds);
        er_terrain_free(terrain);
    }
    putchar('\n');
    er_world_options_free(options);
    er_packs_free(packs);
}

int main(void)
{
    static const job jobs[] = {
        {"Overworld 1.21.1, noise", "vanilla-1.21.1", NULL, "overworld", ER_TERRAIN_BLOCKS, 8},
        {"Overworld 1.21.10, noise", "vanilla-1.21.10", NULL, "overworld", ER_TERRAIN_BLOCKS, 8},
        {"Overworld 1.21.10, surface", "vanilla-1.21.10", NULL, "overworld", ER_TERRAIN_SURFACE_RULES, 8},
        {"Nether, surface", "vanilla-1.21.10", NULL, "nether", ER_TERRAIN_SURFACE_RULES, 8},
        {"Oceania, noise", "vanilla-1.21.1", "oceania", "overworld", ER_TERRAIN_BLOCKS, 3},
    };
    const char *reference = getenv("ENDRINGS_REFERENCE");
    if (!reference || access(formatted("%s/packs", reference), R_OK) != 0) {
        puts("Terrain: skipped, for want of the reference packs");
        return 0;
    }
    puts("A chunk of seed 0, in a square from the origin, the best of three runs");
    for (size_t i = 0; i < ER_COUNT(jobs); i++)
        run(&jobs[i], reference);
    return 0;
}
