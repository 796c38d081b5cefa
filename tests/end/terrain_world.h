/* One world's terrain on every code path. */
#ifndef TESTS_END_TERRAIN_WORLD_H
#define TESTS_END_TERRAIN_WORLD_H

#include "support/test.h"

#include <endrings/end_terrain.h>

typedef struct {
    int64_t seed;
    er_version version;
    bool fix_rings, scaler, no_wrap;
    /* The rest is filled in on opening. */
    er_end *end;
    er_end_fast *fast[ER_CPU_AVX512 + 1];
    er_end_terrain *paths[ER_CPU_AVX512 + 1];
    char name[96];
} terrain_world;

static inline terrain_world terrain_world_open(terrain_world w)
{
    snprintf(w.name, sizeof w.name, "seed %" PRId64 ", version %d, fix %d, scaler %d, no wrap %d", w.seed,
             w.version, w.fix_rings, w.scaler, w.no_wrap);
    CHECK_OK(er_end_new(&w.end, w.seed, w.version, w.fix_rings));
    for (er_cpu cpu = ER_CPU_REFERENCE; cpu <= er_cpu_best(); cpu++) {
        CHECK_OK(er_end_fast_new(&w.fast[cpu], w.end, cpu, w.scaler));
        CHECK_OK(er_end_terrain_new(&w.paths[cpu], w.fast[cpu], w.no_wrap));
    }
    return w;
}

static inline void terrain_world_close(terrain_world *w)
{
    for (er_cpu cpu = ER_CPU_REFERENCE; cpu <= er_cpu_best(); cpu++) {
        er_end_terrain_free(w->paths[cpu]);
        er_end_fast_free(w->fast[cpu]);
    }
    er_end_free(w->end);
}

#endif
