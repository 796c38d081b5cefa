/* A final_density whose caches go stale, evaluated in the game's own order.
 *
 * A chunk fills an array at a time: a column of corners from the bottom up, or a cell from the top down. Some
 * operands are filled whole and the others computed block by block, and there two caches give old values:
 *
 *   cache_once  outside `interpolated` keeps the first value that it computes in a cell, for the whole cell;
 *   cache_2d    over a function of y keeps the first value that it computes in a column.
 *
 * Only the vertices above such a cache are replayed. Their other operands, the leaves, come from the sampler.
 */
#ifndef ER_TERRAIN_REPLAY_H
#define ER_TERRAIN_REPLAY_H

#include "terrain/terrain.h"

enum { ER_REPLAY_LIMIT = 1024 }; /* vertices and leaves, with shared ones counted each time */

typedef enum { ER_IN_CELLS, ER_AT_CORNERS } er_replay_pass;

typedef struct {
    const er_vertex *vertex;
    er_replay_pass pass;
    bool leaf;
    size_t slot; /* of a leaf, its place in `leaves`; of a cache, the first part that is the same cache */
} er_replay_part;

typedef struct er_replay {
    size_t count, leaf_counts[2];
    er_replay_part parts[ER_REPLAY_LIMIT]; /* operands first */
    const er_vertex *leaves[2][ER_REPLAY_LIMIT];
    uint16_t part_of[]; /* by vertex index */
} er_replay;

/* Sets terrain->replay, if final_density needs one. ER_INVALID for the stale values that are not emulated. */
er_status er_replay_init(er_terrain *terrain);

/* How many of its first operands a vertex has filled whole, when it is itself. */
size_t er_replay_whole_operands(const er_vertex *vertex);

struct er_replay_scratch *er_replay_scratch_new(const er_terrain *terrain);

/* Gives the columns in hand their densities. */
er_status er_replay_run(er_workspace *workspace);

#endif
