/* The terrain's fast paths against the reference, on one thread, among the outer islands of seed 1. */
#include "end/terrain_world.h"

#include "support/timing.h"

enum { SIDE = 512, WINDOWS = 8, POINTS = 4096, FEW_ACROSS = 32, FEW_POINTS = 64 };

typedef struct {
    const er_end_terrain *terrain;
    size_t side, points; /* the reference is given less to do */
    int64_t x[POINTS], z[POINTS];
    int8_t surfaces[SIDE * SIDE];
    er_end_column columns[SIDE * SIDE];
} job;

static er_end_window window_of(const job *j, int64_t index)
{
    return (er_end_window){16000 + 12000 * index, 24000 + 5600 * index, j->side, j->side};
}

static void surface_window(void *context)
{
    job *j = context;
    for (int64_t index = 0; index < WINDOWS; index++)
        CHECK_OK(er_end_surface_window(j->surfaces, SIDE, j->terrain, window_of(j, index)));
}

static void column_window(void *context)
{
    job *j = context;
    for (int64_t index = 0; index < WINDOWS; index++)
        CHECK_OK(er_end_column_window(j->columns, SIDE, j->terrain, window_of(j, index)));
}

static void surface_points(void *context)
{
    job *j = context;
    CHECK_OK(er_end_surface_points(j->surfaces, j->terrain, j->x, j->z, j->points));
}

static void time_paths(job *j, const terrain_world *w, const char *name, void (*work)(void *context))
{
    double reference = 0;
    printf("%-15s", name);
    for (er_cpu cpu = ER_CPU_REFERENCE; cpu <= er_cpu_best(); cpu++) {
        j->terrain = w->paths[cpu];
        j->side = cpu == ER_CPU_REFERENCE ? FEW_ACROSS : SIDE;
        j->points = cpu == ER_CPU_REFERENCE ? FEW_POINTS : POINTS;
        size_t values = work == surface_points ? j->points : WINDOWS * j->side * j->side;
        double time = 1e9 * best_seconds(work, j) / (double)values;
        if (cpu == ER_CPU_REFERENCE)
            printf(" reference %8.1f", reference = time);
        else
            printf("  %s %7.1f %7.0fx", er_cpu_name(cpu), time, reference / time);
    }
    putchar('\n');
}

int main(void)
{
    static const er_version versions[] = {ER_MC_DEFAULT, ER_MC(26, 3, 0)};
    static job j;
    uint64_t random = 1;
    for (size_t i = 0; i < POINTS; i++) {
        j.x[i] = random_between(&random, -240000, 240000);
        j.z[i] = random_between(&random, -240000, 240000);
    }
    for (size_t k = 0; k < ER_COUNT(versions); k++) {
        char name[ER_VERSION_NAME_SIZE];
        printf("The End's terrain in %s: nanoseconds a column, and times faster than the reference\n",
               er_version_name(name, versions[k]));
        terrain_world w = terrain_world_open((terrain_world){.seed = 1, .version = versions[k]});
        time_paths(&j, &w, "surface window", surface_window);
        time_paths(&j, &w, "column window", column_window);
        time_paths(&j, &w, "surface points", surface_points);
        terrain_world_close(&w);
    }
    return 0;
}
