/* The ideal hexagon, to draw over the emulation. */
#include "figures/dataset.h"

#include <endrings/hexagon.h>

#include <stdlib.h>

static er_status write_outline(er_table *table)
{
    for (uint32_t vertex = 0; vertex < 6; vertex++) {
        char *x, *z;
        ER_TRY(er_hexagon_vertex(&x, &z, vertex, 32, ER_CHUNK, 6));
        er_table_long(table, vertex + 1);
        er_table_number(table, x);
        er_table_number(table, z);
        free(x);
        free(z);
    }
    return ER_OK;
}

const dataset outline_dataset = {
    .name = "hexagon-vertices",
    .description = "The vertices of the ideal hexagon, clockwise on a map.",
    .model = "exact",
    .columns = (const dataset_column[]){{"vertex", "integer", NULL, "from the north-east tip"},
                                        {"x", "number", "chunk", "correctly rounded"},
                                        {"z", "number", "chunk", "correctly rounded"},
                                        {0}},
    .write_rows = write_outline,
};
