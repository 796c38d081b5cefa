#include "density/sampler.h"

#include <stdlib.h>

struct er_sampler {
    const er_graph *graph;
    er_asker asker;
    er_trace trace;
};

er_status er_sampler_new(er_sampler **sampler, const er_graph *graph)
{
    *sampler = calloc(1, sizeof **sampler);
    if (!*sampler)
        return ER_OUT_OF_MEMORY();
    (*sampler)->graph = graph;
    return ER_OK;
}

void er_sampler_free(er_sampler *sampler)
{
    if (sampler)
        er_trace_clear(&sampler->trace);
    free(sampler);
}

void er_sampler_enter(er_sampler *sampler, er_asker asker)
{
    sampler->asker = asker;
}

er_status er_sampler_run(double *values, er_sampler *sampler, const er_vertex *const *roots,
                         size_t root_count, const er_columns *columns)
{
    for (size_t r = 0; r < root_count; r++)
        for (size_t i = 0; i < columns->count; i++) {
            er_position block = columns->bases[i];
            for (size_t j = 0; j < columns->levels; j++) {
                ER_TRY(er_trace_run(values++, &sampler->trace, sampler->graph, roots[r], &block,
                                    sampler->asker));
                er_position_move(&block, 1, columns->step, sampler->graph->options.scaler);
            }
        }
    return ER_OK;
}

er_status er_sampler_at(double *value, er_sampler *sampler, const er_vertex *root, er_position block)
{
    return er_sampler_run(value, sampler, &root, 1, &(er_columns){&block, 1, 1, 1});
}
