/* The public face of one noise. */
#include <endrings/noise.h>

#include <stdlib.h>

#include "density/graph.h"
#include "density/settle.h"
#include "noise/points.h"

#define PERLIN_PEAK 1.036353811211803 /* the greatest value of one octave */

struct er_noise {
    er_graph *graph;
    const er_noise_file *file;
    const er_normal *normal;
};

er_status er_noise_new(er_noise **noise, const er_packs *packs, const er_dimension *dimension, const char *id,
                       const er_world_options *options)
{
    const er_settings *settings = NULL;
    const er_noise_file *file;
    if (dimension)
        ER_TRY(er_dimension_noise_settings(&settings, dimension));
    ER_TRY(er_packs_noise(&file, packs, id));
    er_noise *made = calloc(1, sizeof *made);
    if (!made)
        return ER_OUT_OF_MEMORY();
    made->file = file;
    er_status status = er_graph_new(&made->graph, packs, settings, options);
    if (status == ER_OK)
        status = er_graph_noise(&made->normal, made->graph, file);
    if (status == ER_OK)
        *noise = made;
    else
        er_noise_free(made);
    return status;
}

void er_noise_free(er_noise *noise)
{
    if (noise)
        er_graph_free(noise->graph);
    free(noise);
}

void er_noise_points(double *values, const er_noise *noise, const double *x, const double *y, const double *z,
                     size_t count)
{
    er_normal_points(values, noise->normal, (const double *[]){x, y, z}, NULL, count,
                     noise->graph->options.cpu);
    er_settle(values, count, -0.0);
}

size_t er_noise_octave_count(const er_noise *noise)
{
    return noise->file->octave_count;
}

static double amplitude_of(const er_noise *noise, const er_octave *octave)
{
    return octave->amplitude * octave->weight * noise->normal->factor;
}

int32_t er_noise_octave_number(const er_noise *noise, size_t index)
{
    return java_iadd(noise->file->first_octave, (int32_t)index);
}

double er_noise_octave_frequency(const er_noise *noise, size_t index)
{
    return ldexp(1, er_noise_octave_number(noise, index));
}

double er_noise_octave_listed(const er_noise *noise, size_t index)
{
    return noise->file->amplitudes[index];
}

double er_noise_octave_amplitude(const er_noise *noise, size_t index)
{
    const er_stack *stack = &noise->normal->stacks[0];
    for (size_t i = 0; i < stack->count; i++)
        if (stack->octaves[i].number == er_noise_octave_number(noise, index))
            return amplitude_of(noise, &stack->octaves[i]);
    return 0;
}

double er_noise_bound(const er_noise *noise, er_noise_bound_kind kind)
{
    if (kind == ER_BOUND_GAME)
        return noise->normal->bound;
    double sum = 0;
    for (const er_stack *stack = noise->normal->stacks; stack < noise->normal->stacks + 2; stack++)
        for (size_t i = 0; i < stack->count; i++) {
            double amplitude = amplitude_of(noise, &stack->octaves[i]);
            sum += kind == ER_BOUND_SAFE ? fabs(amplitude) : amplitude;
        }
    return sum * PERLIN_PEAK;
}

void er_noise_observe(double *min, double *max, const er_noise *noise, size_t count)
{
    enum { BATCH = 256 };
    const er_stack *stack = &noise->normal->stacks[0];
    double period = stack->count ? fmin(256 / stack->octaves[0].frequency, 0x1p1000) : 1;
    double positions[3][BATCH], values[BATCH];
    er_random random = er_random_seeded(noise->graph->options.seed, false);
    *min = *max = NAN;
    for (size_t size; count > 0; count -= size) {
        size = ER_MIN(count, BATCH);
        for (size_t i = 0; i < 3 * size; i++)
            positions[i % 3][i / 3] = (er_random_double(&random) - 0.5) * period;
        er_noise_points(values, noise, positions[0], positions[1], positions[2], size);
        for (size_t i = 0; i < size; i++) {
            *min = fmin(*min, values[i]);
            *max = fmax(*max, values[i]);
        }
    }
}
