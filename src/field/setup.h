#ifndef ER_FIELD_SETUP_H
#define ER_FIELD_SETUP_H

#include <endrings/setup.h>

#include "density/options.h"

struct er_setup {
    int64_t seed;
    er_version version;
    er_model model;
    bool fix_rings, no_wrap, no_surface_rules, stage_is_set;
    const er_packs *packs;
    const er_dimension *dimension;
    er_evaluation evaluation;
    er_unit unit;
    int32_t bits, digits, threads;
    er_cpu cpu;
    er_progress progress;
    void *progress_context;
};

er_world_options er_world_of(const er_setup *setup);

#endif
