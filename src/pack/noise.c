/* Noise files. */
#include <math.h>
#include <string.h>

#include "pack/loader.h"

enum { MOST_FLOAT_OCTAVES = 32 };

static void read_amplitudes(er_loader *loader, er_noise_file *noise, er_json list, double min, double max)
{
    size_t count = er_read_list(loader, list, 0);
    if (count > ER_MAX_OCTAVES) {
        er_report(loader, ER_NOTE_LIMIT, list, "%zu octaves are more than the limit of %d", count,
                  ER_MAX_OCTAVES);
        return;
    }
    double *amplitudes = er_load_alloc(loader, count, sizeof *amplitudes);
    for (size_t i = 0; i < count; i++)
        amplitudes[i] = er_read_double(loader, er_item(loader, list, i), min, max);
    noise->amplitudes = amplitudes;
    noise->octave_count = count;
}

static er_normalize read_normalize(er_loader *loader, er_json value)
{
    if (er_is_string(value) && strcmp(json_object_get_string(value.json), "legacy") == 0)
        return ER_NORMALIZE_LEGACY;
    if (value.json && !json_object_is_type(value.json, json_type_boolean))
        er_expected(loader, value, "true, false or \"legacy\"");
    return !value.json || json_object_get_boolean(value.json) ? ER_NORMALIZE_ON : ER_NORMALIZE_OFF;
}

static void read_float_noise(er_loader *loader, er_noise_file *noise, er_json root)
{
    er_json base = er_member(loader, root, "base_amplitude"),
            octaves = er_member(loader, root, "octave_count");
    er_json modifiers = er_member(loader, root, "amplitude_modifiers");
    size_t count = octaves.json ? (size_t)er_read_int(loader, octaves, 1, MOST_FLOAT_OCTAVES) : 1;
    if (modifiers.json)
        read_amplitudes(loader, noise, modifiers, 0, 1e6);
    if (noise->octave_count == 0) {
        double *ones = er_load_alloc(loader, count, sizeof *ones);
        for (size_t i = 0; i < count; i++)
            ones[i] = 1;
        noise->amplitudes = ones;
        noise->octave_count = count;
    } else if (noise->octave_count != count && !loader->fault) {
        er_report(loader, ER_NOTE_FAULT, modifiers, "%zu modifiers, but octave_count is %zu",
                  noise->octave_count, count);
    }
    noise->first_octave = er_read_int(loader, er_member(loader, root, "base_octave"), -32, 32);
    noise->base_amplitude = base.json ? er_read_double(loader, base, 1e-5f, 1e6) : 1;
    noise->normalize = read_normalize(loader, er_member(loader, root, "normalize"));
}

void er_read_noise_file(er_loader *loader, er_definition *definition, er_json root)
{
    er_noise_file *noise = definition->as.noise = ER_LOAD_NEW(loader, er_noise_file);
    *noise = (er_noise_file){
        .definition = definition, .id = definition->id, .index = loader->packs->noise_count++};
    if (loader->dialect == ER_DIALECT_26_3) {
        read_float_noise(loader, noise, root);
    } else {
        noise->first_octave =
            er_read_int(loader, er_member(loader, root, "firstOctave"), INT32_MIN, INT32_MAX);
        read_amplitudes(loader, noise, er_member(loader, root, "amplitudes"), -INFINITY, INFINITY);
    }
}
