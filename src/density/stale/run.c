/* Sorting columns into stacks of cells, so that each stack is replayed once. */
#include <stdlib.h>

#include "density/stale/plan.h"

/* The levels of one column that chunks fill. */
typedef struct {
    er_position origin; /* of its stack */
    double *values;
    size_t count;
    size_t column, y; /* where the first is in the stack */
} request;

static int by_stack(const void *left, const void *right)
{
    const er_position *a = &((const request *)left)->origin, *b = &((const request *)right)->origin;
    for (int32_t axis = 0; axis < 3; axis += 2) {
        if (a->at[axis] != b->at[axis])
            return a->at[axis] < b->at[axis] ? -1 : 1;
        if (a->whole[axis] != b->whole[axis])
            return a->whole[axis] < b->whole[axis] ? -1 : 1;
    }
    return 0;
}

static size_t stack_height(const er_stale *stale)
{
    return stale->cells * (size_t)stale->graph->settings->cell_height;
}

static size_t list_requests(request *requests, double *values, const er_stale *stale,
                            const er_columns *columns)
{
    int64_t width = stale->graph->settings->cell_width;
    request *next = requests;
    for (size_t i = 0; i < columns->count; i++) {
        er_position origin = columns->bases[i];
        double y = origin.at[1] - stale->min_y, step = columns->step;
        double first = fmax(ceil(-y / step), 0);
        double end = fmin(ceil(((double)stack_height(stale) - y) / step), (double)columns->levels);
        if (first >= end)
            continue;
        int64_t x = java_floor_mod(origin.whole[0], width), z = java_floor_mod(origin.whole[2], width);
        er_position_move(&origin, 0, -x, stale->graph->options.scaler);
        er_position_set(&origin, 1, stale->min_y);
        er_position_move(&origin, 2, -z, stale->graph->options.scaler);
        *next++ = (request){origin, values + i * columns->levels + (size_t)first, (size_t)(end - first),
                            (size_t)(x * width + z), (size_t)(y + first * step)};
    }
    qsort(requests, (size_t)(next - requests), sizeof *requests, by_stack);
    return (size_t)(next - requests);
}

typedef struct {
    request *requests;
    double *stack;
    er_stale_scratch *scratch;
} memory;

static er_status run(double *values, const er_stale *stale, er_sampler *sampler, const er_columns *columns,
                     memory own)
{
    size_t cell = (size_t)stale->graph->settings->cell_height, step = (size_t)columns->step, covered = 0;
    const request *last = own.requests + list_requests(own.requests, values, stale, columns);
    for (const request *r = own.requests; r < last; r++)
        covered += r->count;
    if (covered < columns->count * columns->levels)
        ER_TRY(er_sampler_run(values, sampler, &stale->root, 1, columns));
    for (const request *r = own.requests, *end = r; r < last;) {
        size_t low = SIZE_MAX, high = 0;
        for (; end < last && by_stack(r, end) == 0; end++) {
            low = ER_MIN(low, end->y / cell);
            high = ER_MAX(high, (end->y + (end->count - 1) * step) / cell + 1);
        }
        ER_TRY(er_stale_stack(own.stack, stale, own.scratch, sampler, &r->origin, low, high));
        for (; r < end; r++)
            for (size_t j = 0; j < r->count; j++)
                r->values[j] = own.stack[r->column * stack_height(stale) + r->y + j * step];
    }
    return ER_OK;
}

er_status er_stale_run(double *values, const er_stale *stale, er_sampler *sampler, const er_columns *columns)
{
    size_t width = (size_t)stale->graph->settings->cell_width;
    memory own = {malloc((columns->count + 1) * sizeof *own.requests),
                  malloc((width * width * stack_height(stale) + 1) * sizeof *own.stack),
                  er_stale_scratch_new(stale)};
    er_status status = own.requests && own.stack && own.scratch ? run(values, stale, sampler, columns, own)
                                                                : ER_OUT_OF_MEMORY();
    free(own.requests);
    free(own.stack);
    free(own.scratch);
    return status;
}
