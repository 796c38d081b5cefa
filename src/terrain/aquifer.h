/* Aquifers. Space is cut into cells of 16 x 12 x 16 blocks, each with a random centre and a body of fluid. An
 * open block takes the fluid of the nearest of twelve centres, unless a barrier stands between two bodies. */
#ifndef ER_TERRAIN_AQUIFER_H
#define ER_TERRAIN_AQUIFER_H

#include "terrain/terrain.h"

enum {
    ER_AQUIFER_HEIGHT = 12,
    ER_AQUIFER_LAYERS = 4064 / ER_AQUIFER_HEIGHT + 4, /* in the tallest world */
    ER_AQUIFER_CELLS = 9 * ER_AQUIFER_LAYERS,         /* within one chunk's reach */
    ER_AQUIFER_PROBES = 13,                           /* columns whose surface a centre looks at */
    ER_AQUIFER_DOUBTS = 512
};

typedef struct er_aquifers {
    er_factory factory;
    const er_vertex *barrier, *floodedness, *spread, *lava;
    const er_vertex *erosion, *depth; /* until 26.2, for the deep dark */
    const er_vertex *exclusion;       /* 26.3 */
    int32_t first_layer, layer_count;
} er_aquifers;

typedef struct {
    int32_t x, y, z; /* its centre */
    er_fluid fluid;
} er_aquifer_cell;

/* A cell whose fluid the surface has not settled. */
typedef struct {
    er_aquifer_cell *cell;
    int32_t lowest_surface;
    bool under_sea;
} er_buried_cell;

/* An open block near the border between cells. */
typedef struct {
    er_fluid fluids[3]; /* of the nearest centres */
    int32_t squares[3]; /* of the distances to them */
    int32_t y;
    er_block *block;
    double *density;
} er_border_block;

typedef struct er_aquifer_scratch {
    er_aquifer_cell cells[3][3][ER_AQUIFER_LAYERS]; /* by x, z and y, from the cell before the chunk's */

    er_buried_cell buried[ER_AQUIFER_CELLS];
    er_spot spots[ER_AQUIFER_CELLS * ER_AQUIFER_PROBES];
    int32_t surfaces[ER_AQUIFER_CELLS * ER_AQUIFER_PROBES];
    er_position positions[ER_AQUIFER_CELLS];
    double values[ER_AQUIFER_CELLS];

    er_border_block doubts[ER_AQUIFER_DOUBTS]; /* those that wait for the barrier noise, at `positions` */
    size_t doubt_count;
} er_aquifer_scratch;

er_status er_aquifers_init(er_terrain *terrain);

/* Finds the centre and fluid of every cell in the stacks marked. */
er_status er_aquifers_survey(er_workspace *workspace, bool needed[3][3]);

/* Corrects the open blocks of the columns in hand. A barrier's density becomes positive. */
er_status er_aquifers_place(er_workspace *workspace);

#endif
