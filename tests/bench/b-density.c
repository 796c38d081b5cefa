/* The sampler's paths against the reference, on one thread, in the 1.21.1 Overworld of seed 1. Without the
 * reference folder it takes the example pack instead. */
#include "support/packs.h"

#include <unistd.h>

#include <endrings/density.h>

#include "support/timing.h"

enum { MIN_Y = -64, HEIGHT = 384, MOST_COLUMNS = 4096, MOST_VALUES = MOST_COLUMNS * 49 };

typedef struct {
    const char *name, *route;
    er_evaluation evaluation;
    int32_t spacing; /* of a square window; 0 for scattered blocks */
    int32_t side, reference_side, step;
    size_t levels;
} task;

static const task tasks[] = {
    {"cell corners", "final_density", ER_AT_POINT, 4, 64, 4, 8, HEIGHT / 8 + 1},
    {"chunk corners", "final_density", ER_AT_POINT, 4, 5, 4, 8, HEIGHT / 8 + 1},
    {"chunk blocks", "final_density", ER_IN_CHUNK, 1, 16, 1, 1, HEIGHT},
    {"scattered", "final_density", ER_AT_POINT, 0, 64, 16, 1, 1},
    {"depth map", "depth", ER_AT_POINT, 4, 64, 16, 1, 1},
};

typedef struct {
    const task *task;
    er_density *density;
    er_position bases[MOST_COLUMNS];
    size_t count;
    double values[MOST_VALUES];
} job;

static void sample(void *context)
{
    job *j = context;
    CHECK_OK(er_density_columns(j->values, j->density, j->bases, j->count, j->task->step, j->task->levels));
}

static void lay_out(job *j, int32_t side)
{
    uint64_t random = 1;
    int64_t spacing = j->task->spacing;
    j->count = 0;
    for (int64_t z = 0; z < side; z++)
        for (int64_t x = 0; x < side; x++) {
            int64_t scattered[3];
            for (int32_t axis = 0; axis < 3; axis++)
                scattered[axis] = random_between(&random, 0, axis == 1 ? HEIGHT - 1 : 30000);
            j->bases[j->count++] = spacing ? er_position_of(1024 + spacing * x, MIN_Y, 2048 + spacing * z)
                                           : er_position_of(scattered[0], MIN_Y + scattered[1], scattered[2]);
        }
}

static double nanoseconds_each(job *j, const er_packs *packs, const er_dimension *dimension, er_cpu cpu)
{
    er_world_options *options;
    CHECK_OK(er_world_options_new(&options));
    er_world_options_set_seed(options, 1);
    CHECK_OK(er_world_options_set_cpu(options, cpu));
    CHECK_OK(
        er_density_new_router(&j->density, packs, dimension, j->task->route, j->task->evaluation, options));
    er_world_options_free(options);
    lay_out(j, cpu == ER_CPU_REFERENCE ? j->task->reference_side : j->task->side);
    double seconds = best_seconds(sample, j);
    er_density_free(j->density);
    return 1e9 * seconds / (double)(j->count * j->task->levels);
}

int main(void)
{
    static job j;
    const char *folder = getenv("ENDRINGS_REFERENCE");
    const char *vanilla = formatted("%s/packs/vanilla-1.21.1", folder ? folder : ".");
    bool overworld = access(vanilla, R_OK) == 0;
    er_packs *packs = load_packs(overworld ? vanilla : "docs/examples/atolls", NULL);
    const er_dimension *dimension;
    CHECK_OK(er_packs_select(&dimension, packs, overworld ? "overworld" : "atolls:sea", NULL, NULL));
    printf("Densities of %s: nanoseconds a value, and times faster than the reference\n",
           overworld ? "the Overworld" : "the example pack");
    for (j.task = tasks; j.task < tasks + ER_COUNT(tasks); j.task++) {
        double reference = nanoseconds_each(&j, packs, dimension, ER_CPU_REFERENCE);
        printf("%-15s reference %8.1f", j.task->name, reference);
        for (er_cpu cpu = ER_CPU_PORTABLE; cpu <= er_cpu_best(); cpu++) {
            double time = nanoseconds_each(&j, packs, dimension, cpu);
            printf("  %s %7.2f %5.0fx", er_cpu_name(cpu), time, reference / time);
        }
        putchar('\n');
    }
    er_packs_free(packs);
    return 0;
}
