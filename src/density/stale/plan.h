/* What is replayed, and the replay of one stack of cells. */
#ifndef ER_DENSITY_STALE_PLAN_H
#define ER_DENSITY_STALE_PLAN_H

#include "density/stale.h"

typedef enum { ER_PASS_CELLS, ER_PASS_CORNERS } er_stale_pass;

typedef struct {
    const er_vertex *vertex;
    er_stale_pass pass;
    bool leaf;
    size_t slot; /* of a leaf, its place in `leaves`; of a cache, the first part that is the same cache */
} er_stale_part;

struct er_stale {
    const er_graph *graph;
    const er_vertex *root;
    int32_t min_y;
    size_t cells;     /* in a stack */
    bool spans_cells; /* a value can pass from one cell to the next below */
    size_t count, leaf_counts[2];
    er_stale_part parts[ER_STALE_LIMIT]; /* operands first */
    const er_vertex *leaves[2][ER_STALE_LIMIT];
    uint16_t part_of[]; /* by vertex index */
};

/* How many of its first operands a vertex has filled whole, when it is itself. */
size_t er_stale_whole_operands(const er_vertex *vertex);

/* Release it with free. NULL if there is no memory. */
typedef struct er_stale_scratch er_stale_scratch;
er_stale_scratch *er_stale_scratch_new(const er_stale *stale);

/* Replays cells `low` to `high` - 1 of the stack whose lowest corner is `origin`. The block at (x, y, z) from
 * there goes to values[(x * cell width + z) * the stack's height + y]. */
er_status er_stale_stack(double *values, const er_stale *stale, er_stale_scratch *scratch,
                         er_sampler *sampler, const er_position *origin, size_t low, size_t high);

#endif
