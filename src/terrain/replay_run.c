/* Replaying one stack of cells after another. No stale value outlives a stack. */
#include <stdlib.h>
#include <string.h>

#include "terrain/replay.h"

enum { LEAF_VALUES = 1 << 19 }; /* sampled at once, unless one cell needs more */

typedef struct {
    uint64_t array, moment; /* for which it holds a whole array, and one value */
    size_t column;          /* of that value */
    double value;
} cache;

typedef struct er_replay_scratch {
    uint64_t array, moment; /* the game's two clocks */
    uint64_t first_array;   /* of the column or stack in hand */
    cache caches[ER_REPLAY_LIMIT];
    size_t array_size, corner_count, cells_at_once;
    double *arrays;  /* one for each part */
    double *corners; /* four columns for each part, of which those of `interpolated` are used */
    double leaves[];
} er_replay_scratch;

/* The array being filled: `height` levels of some columns, in the game's order. */
typedef struct {
    const er_replay *replay;
    er_replay_scratch *scratch;
    const er_graph *graph;
    er_asker asker;
    er_replay_pass pass;
    er_columns sampled; /* where the leaves have been */
    size_t first_level, height;
    size_t cell; /* counted from the bottom of the stack */
} array;

typedef struct {
    size_t index, column, level; /* in the array, and in what was sampled */
} point;

er_replay_scratch *er_replay_scratch_new(const er_terrain *terrain)
{
    const er_replay *replay = terrain->replay;
    size_t width = (size_t)terrain->settings->cell_width, height = (size_t)terrain->settings->cell_height;
    size_t cells = (size_t)terrain->filled.height / height, volume = width * width * height;
    size_t cell_values = volume * (replay->leaf_counts[ER_IN_CELLS] + 1);
    size_t at_once = ER_MAX(ER_MIN(LEAF_VALUES / cell_values, cells), 1), size = ER_MAX(volume, cells + 1);
    size_t leaf_values = ER_MAX(at_once * cell_values, (cells + 1) * replay->leaf_counts[ER_AT_CORNERS]);
    size_t total = leaf_values + replay->count * (size + 4 * (cells + 1));
    er_replay_scratch *scratch = calloc(1, sizeof *scratch + total * sizeof(double));
    if (!scratch)
        return NULL;
    scratch->array_size = size;
    scratch->corner_count = cells + 1;
    scratch->cells_at_once = at_once;
    scratch->arrays = scratch->leaves + leaf_values;
    scratch->corners = scratch->arrays + replay->count * size;
    return scratch;
}

static size_t size_of(const array *a)
{
    return a->sampled.count * a->height;
}

static point first_point(const array *a)
{
    return (point){0, 0, a->pass == ER_AT_CORNERS ? 0 : a->first_level + a->height - 1};
}

/* Each corner is a moment of its own, but a whole cell is one. */
static void advance(point *at, const array *a)
{
    at->index++;
    if (a->pass == ER_AT_CORNERS) {
        at->level++;
        a->scratch->moment++;
    } else if (++at->column == a->sampled.count) {
        at->column = 0;
        at->level--;
    }
}

static const er_replay_part *part_of(const array *a, const er_vertex *vertex)
{
    return &a->replay->parts[a->replay->part_of[vertex->index]];
}

static double *array_of(const array *a, size_t part)
{
    return a->scratch->arrays + part * a->scratch->array_size;
}

static double *corners_of(const er_replay_scratch *scratch, size_t part, size_t corner)
{
    return scratch->corners + (4 * part + corner) * scratch->corner_count;
}

static er_position position_of(const array *a, point at)
{
    er_position position = a->sampled.bases[at.column];
    er_position_set(&position, 1, position.whole[1] + (int64_t)at.level * a->sampled.step);
    return position;
}

static double interpolate(const array *a, const er_replay_part *part, point at)
{
    double corners[8];
    for (size_t k = 0; k < 8; k++)
        corners[k] = corners_of(a->scratch, part->slot, k % 2 + k / 4 * 2)[a->cell + k / 2 % 2];
    er_position position = position_of(a, at);
    er_cell_place place = er_cell_locate(part->vertex, &position);
    return er_cell_blend(part->vertex, &place, position.whole[1], corners);
}

static double compute(const array *a, const er_vertex *vertex, point at);

/* Goes on from the operands that are known. */
static double finish(const array *a, const er_vertex *vertex, point at, const double known[2], size_t count)
{
    er_step step, operand;
    step.vertex = vertex;
    step.position = position_of(a, at);
    step.count = 0;
    for (size_t k = 0; k < ER_MIN(count, 2); k++)
        er_step_give(&step, known[k]);
    double value;
    while (!er_step_next(&value, &operand, &step, a->graph, a->asker))
        er_step_give(&step, compute(a, operand.vertex, at));
    return value;
}

static double compute(const array *a, const er_vertex *vertex, point at)
{
    const er_replay_part *part = part_of(a, vertex);
    er_replay_scratch *scratch = a->scratch;
    if (part->leaf)
        return scratch->leaves[(part->slot * a->sampled.count + at.column) * a->sampled.levels + at.level];
    cache *kept = &scratch->caches[part->slot];
    switch (vertex->node->type) {
    case ER_FN_CACHE_ALL_IN_CELL:
        return array_of(a, part->slot)[at.index];
    case ER_FN_CACHE_ONCE:
        if (kept->array == scratch->array)
            return array_of(a, part->slot)[at.index];
        if (kept->moment != scratch->moment)
            kept->value = compute(a, vertex->args[0], at);
        kept->moment = scratch->moment;
        return kept->value;
    case ER_FN_CACHE_2D:
        if (kept->array != scratch->first_array || kept->column != at.column)
            *kept = (cache){
                .array = scratch->first_array, .column = at.column, .value = compute(a, vertex->args[0], at)};
        return kept->value;
    default:
        if (vertex->type == ER_NODE_REFERENCE)
            return compute(a, vertex->args[0], at);
        return vertex->type == ER_FN_INTERPOLATED ? interpolate(a, part, at) : finish(a, vertex, at, NULL, 0);
    }
}

static const double *fill(const array *a, const er_vertex *vertex);

static const double *fill_cache(const array *a, const er_replay_part *part)
{
    cache *kept = &a->scratch->caches[part->slot];
    if (kept->array != a->scratch->array)
        memmove(array_of(a, part->slot), fill(a, part->vertex->args[0]), size_of(a) * sizeof(double));
    kept->array = a->scratch->array;
    return array_of(a, part->slot);
}

/* The result lasts until the next fill. */
static const double *fill(const array *a, const er_vertex *vertex)
{
    const er_replay_part *part = part_of(a, vertex);
    if (!part->leaf &&
        (vertex->node->type == ER_FN_CACHE_ONCE || vertex->node->type == ER_FN_CACHE_ALL_IN_CELL))
        return fill_cache(a, part);
    if (!part->leaf && vertex->type == ER_NODE_REFERENCE)
        return fill(a, vertex->args[0]);
    size_t whole = part->leaf || vertex->type == ER_FN_INTERPOLATED ? 0 : er_replay_whole_operands(vertex);
    double *values = array_of(a, a->replay->part_of[vertex->index]);
    if (whole > 0)
        memcpy(values, fill(a, vertex->args[0]), size_of(a) * sizeof *values);
    const double *second = whole > 1 ? fill(a, vertex->args[1]) : values;
    for (point at = first_point(a); at.index < size_of(a); advance(&at, a)) {
        size_t i = at.index;
        values[i] = whole == 0 ? compute(a, vertex, at)
                               : finish(a, vertex, at, (double[]){values[i], second[i]}, whole);
    }
    return values;
}

static er_status sample_leaves(const array *a, er_sampler *sampler)
{
    size_t count = a->replay->leaf_counts[a->pass];
    return count ? er_sampler_run(a->scratch->leaves, sampler, a->replay->leaves[a->pass], count, &a->sampled)
                 : ER_OK;
}

static void begin_array(er_replay_scratch *scratch)
{
    scratch->array++;
    scratch->moment++;
}

static er_status fill_corners(array a, er_workspace *workspace, er_position origin)
{
    const er_terrain *terrain = workspace->terrain;
    a.pass = ER_AT_CORNERS;
    a.height = a.scratch->corner_count;
    for (size_t corner = 0; corner < 4 && a.replay->leaf_counts[ER_AT_CORNERS] > 0; corner++) {
        er_position base = origin;
        er_position_move(&base, 0, corner & 1 ? terrain->settings->cell_width : 0, terrain->scaler);
        er_position_move(&base, 2, corner & 2 ? terrain->settings->cell_width : 0, terrain->scaler);
        a.sampled = (er_columns){&base, 1, terrain->settings->cell_height, a.height};
        ER_TRY(sample_leaves(&a, workspace->sampler));
        begin_array(a.scratch);
        a.scratch->first_array = a.scratch->array;
        for (size_t i = 0; i < a.replay->count; i++) {
            const er_replay_part *part = &a.replay->parts[i];
            if (!part->leaf && part->slot == i && part->vertex->type == ER_FN_INTERPOLATED)
                memcpy(corners_of(a.scratch, i, corner), fill(&a, part->vertex->args[0]),
                       a.height * sizeof(double));
        }
    }
    return ER_OK;
}

/* `outputs` has a place for each column of the stack, or NULL. */
static void fill_cell(double *const *outputs, const array *a, const er_vertex *root)
{
    begin_array(a->scratch);
    for (const er_replay_part *part = a->replay->parts; part < a->replay->parts + a->replay->count; part++)
        if (!part->leaf && part->vertex->node->type == ER_FN_CACHE_ALL_IN_CELL)
            fill_cache(a, part);
    const double *values = fill(a, root);
    for (point at = first_point(a); at.index < size_of(a); advance(&at, a))
        if (outputs[at.column])
            outputs[at.column][a->cell * a->height + at.level - a->first_level] = values[at.index];
}

static er_status replay_stack(double *const *outputs, er_workspace *workspace, er_position origin)
{
    const er_terrain *terrain = workspace->terrain;
    int32_t width = terrain->settings->cell_width;
    array a = {terrain->replay, workspace->replay, terrain->graph, er_asker_at(&origin),
               .height = (size_t)terrain->settings->cell_height};
    ER_TRY(fill_corners(a, workspace, origin));
    a.scratch->first_array = ++a.scratch->array;
    er_position bases[ER_CHUNK_COLUMNS];
    for (size_t end = a.scratch->corner_count - 1, start; end > 0; end = start) {
        start = end - ER_MIN(end, a.scratch->cells_at_once);
        for (int32_t i = 0; i < width * width; i++) {
            bases[i] = origin;
            er_position_move(&bases[i], 0, i / width, terrain->scaler);
            er_position_move(&bases[i], 1, (int64_t)(start * a.height), terrain->scaler);
            er_position_move(&bases[i], 2, i % width, terrain->scaler);
        }
        a.sampled = (er_columns){bases, (size_t)width * (size_t)width, 1, (end - start) * a.height};
        ER_TRY(sample_leaves(&a, workspace->sampler));
        for (a.cell = end; a.cell-- > start;) {
            a.first_level = (a.cell - start) * a.height;
            fill_cell(outputs, &a, terrain->final_density);
        }
    }
    return ER_OK;
}

er_status er_replay_run(er_workspace *workspace)
{
    const er_terrain *terrain = workspace->terrain;
    const er_chunk *chunk = &workspace->chunk;
    int32_t width = terrain->settings->cell_width, side = ER_CHUNK_WIDTH / width;
    for (int32_t stack = 0; stack < side * side; stack++) {
        double *outputs[ER_CHUNK_COLUMNS] = {NULL};
        bool wanted = false;
        for (size_t i = 0; i < chunk->count; i++) {
            int32_t x = chunk->columns[i] / ER_CHUNK_WIDTH, z = chunk->columns[i] % ER_CHUNK_WIDTH;
            if (x / width * side + z / width != stack)
                continue;
            outputs[x % width * width + z % width] =
                workspace->densities + i * (size_t)terrain->filled.height;
            wanted = true;
        }
        er_position origin = chunk->corner;
        er_position_move(&origin, 0, stack / side * width, terrain->scaler);
        er_position_set(&origin, 1, terrain->filled.min_y);
        er_position_move(&origin, 2, stack % side * width, terrain->scaler);
        if (wanted)
            ER_TRY(replay_stack(outputs, workspace, origin));
    }
    return ER_OK;
}
