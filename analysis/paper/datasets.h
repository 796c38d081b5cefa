/* The datasets from which the paper takes its tables and numbers. Each function writes whole rows. */
#ifndef ANALYSIS_PAPER_DATASETS_H
#define ANALYSIS_PAPER_DATASETS_H

#include <endrings/table.h>

er_status write_ring_edges(er_table *table);
er_status write_ring_releases(er_table *table);
er_status write_crystal_experiment(er_table *table);
er_status write_published_horizons(er_table *table);
er_status write_published_figures(er_table *table);
er_status write_paper_numbers(er_table *table);

#endif
